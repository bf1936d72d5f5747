ctypedef unsigned long long u64
ctypedef long long i64

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int ld_lowest_bit(unsigned __int64 mask) {
        unsigned long index;
        _BitScanForward64(&index, mask);
        return (int)index;
    }
    #define ld_popcount(mask) ((int)__popcnt64(mask))
    #else
    #define ld_lowest_bit __builtin_ctzll
    #define ld_popcount __builtin_popcountll
    #endif
    """
    int popcount "ld_popcount"(u64 mask) noexcept nogil
    int lowest_bit "ld_lowest_bit"(u64 mask) noexcept nogil

cdef inline u64 bit(int index) noexcept nogil:
    return 1ULL << index

cdef inline u64 scramble(u64 seed, u64 value) noexcept nogil:
    cdef u64 mixed = (seed ^ value) * 0x9E3779B97F4A7C15ULL
    return mixed ^ mixed >> 32
