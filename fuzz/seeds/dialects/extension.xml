<dialect version="1" name="extension" extends="words.xml" language="de">
<words name="side"><translations kind="side" only="French" before="side "/></words>
<line><match>! (?'statement'.+)</match><say>{statement|verbatim}</say></line>
<example><text>! gap</text><gives>gap</gives></example>
</dialect>
