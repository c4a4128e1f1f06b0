<dialect version="1" name="moves"><line><match>(?'line'.+)</match><say>{line|verbatim}</say></line></dialect>
