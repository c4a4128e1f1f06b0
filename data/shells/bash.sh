# shellcheck shell=bash
# _hexlint_offer sets "words" and "paths" for 'COMMAND --OPTION', 'COMMAND -' or 'COMMAND PLACE'.
_hexlint() {
    local typed=$2 command=${COMP_WORDS[1]} words paths option='' place=1 index word
    # bash makes a word of each "=", so "--output=html=a" is five.
    for ((index = 2; index < COMP_CWORD; index++)); do
        word=${COMP_WORDS[index]}
        if [[ $word == = ]]; then
            option=${option:-value}
        elif [[ -n $option ]]; then
            option=''
        elif [[ $word == -?* ]]; then
            _hexlint_offer "$command $word" && option=$word
        else
            place=$((place + 1))
        fi
    done
    [[ ${COMP_WORDS[COMP_CWORD]} != = ]] || option=${option:-value}

    if ((COMP_CWORD == 1)); then
        _hexlint_offer ''
    elif [[ $option == value ]]; then
        words='' paths=file
    elif [[ -n $option ]]; then
        _hexlint_offer "$command $option"
    elif [[ $typed == -* ]]; then
        _hexlint_offer "$command -"
    else
        _hexlint_offer "$command $place"
    fi

    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
    if [[ ${COMPREPLY[0]-} == *= ]]; then
        compopt -o nospace
    elif [[ -n $paths && -z $words ]]; then
        # The shell's own completion knows best how to quote.
        if [[ $paths == file ]]; then compopt -o default; else compopt -o dirnames; fi
    elif [[ -n $paths ]]; then
        compopt -o filenames -o default
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$typed")
    fi
}
complete -F _hexlint hexlint
