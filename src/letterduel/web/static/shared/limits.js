// The engine's limits, for forms that are drawn before it has answered.

export const USUAL_LIVES = 6;
export const MOST_LIVES = 26;
export const MOST_LETTERS = 64;
export const MOST_LESSON_WORDS = 200;
export const LONGEST_NAME = 32;
export const LONGEST_TITLE = 100;
export const LONGEST_TEXT = 256;
export const LONGEST_PATTERN = 10000;
export const LONGEST_IN_A_CODE = 800;
