<dialect version="1" name="lines" html="yes">
<start>lacks fire</start>
<define name="hex">\d,\d</define>
<list name="stack" join="+"><separator>, </separator></list>
<undo>no (?'line'.+)</undo>
<ignore>#.*</ignore>
<line><match>(?'who'.+) to (?'to'{hex})(?: (?'face'e))?</match><say>move {who|stack|quoted} {to}[ facing={face}]</say></line>
<example><text>a, b to 1,2
# talk
a to 2,2
no a to 2,2</text><gives>move "a"+"b" 1,2</gives></example>
</dialect>
