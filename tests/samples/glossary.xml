<?xml version="1.0" encoding="UTF-8"?>
<GLOSSARY>
  <INFO>
    <NAME>Unit 3</NAME>
    <INTRO>&lt;p&gt;Learn these by Friday.&lt;/p&gt;</INTRO>
    <ENTRIES>
      <ENTRY>
        <CONCEPT>Apfel</CONCEPT>
        <DEFINITION>&lt;p dir="ltr"&gt;&lt;!--StartFragment--&gt;apple&amp;nbsp;&lt;/p&gt;</DEFINITION>
        <FORMAT>1</FORMAT>
        <ALIASES><ALIAS><NAME>Äpfel</NAME></ALIAS></ALIASES>
      </ENTRY>
      <ENTRY>
        <CONCEPT>Bär</CONCEPT>
        <DEFINITION><![CDATA[<p>bear</p><audio controls><source src="@@PLUGINFILE@@/b.mp3">@@PLUGINFILE@@/b.mp3</audio>]]></DEFINITION>
        <FORMAT>1</FORMAT>
        <CATEGORIES><CATEGORY><NAME>Tiere</NAME></CATEGORY></CATEGORIES>
      </ENTRY>
      <ENTRY>
        <CONCEPT>Tür</CONCEPT>
        <DEFINITION>**door**</DEFINITION>
        <FORMAT>4</FORMAT>
      </ENTRY>
      <ENTRY>
        <CONCEPT>Straße</CONCEPT>
        <DEFINITION>street</DEFINITION>
        <FORMAT>2</FORMAT>
      </ENTRY>
    </ENTRIES>
  </INFO>
</GLOSSARY>
