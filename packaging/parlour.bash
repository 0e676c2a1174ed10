# Bash completion for parlour(6). Commands, options and games are asked of the
# program itself, so they are never out of date.
# shellcheck shell=bash

_parlour_words() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$1" -- "$word")
}

_parlour_files() {
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(
        compgen -d -- "$word"
        compgen -f -- "$word" | grep -E "$1"
    )
}

_parlour_games() {
    # compgen expands its words, so names from the user's folder must be plain.
    _parlour_words "$("$program" list | grep -oE '^[[:alnum:]_-]+ ')"
    _parlour_files '\.(rules|parlour|pgn|pdn|so)$'
}

_parlour() {
    local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]}
    local commands command=()
    commands=$("$program" --help | sed -nE 's/^  ([a-z]+) {2,}[A-Z].*/\1/p')
    if ((COMP_CWORD > 1)) && grep -qxFe "${COMP_WORDS[1]}" <<<"$commands"; then
        command=("${COMP_WORDS[1]}")
    fi
    # Bash makes three words of --red=easy.
    local option=${COMP_WORDS[COMP_CWORD - 1]}
    [[ $option != = ]] || option=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word != = ]] || word=
    COMPREPLY=()
    case $option in
    --blue | --red)
        _parlour_words "human random easy medium hard guard mirror optimal"
        ;;
    --dice) _parlour_words ask ;;
    --plugin) _parlour_files '\.so$' ;;
    --log | --save | --png | --html | --out) _parlour_files . ;;
    --seed | --position | --after | --set | --goal | --at | --games | \
        --first-game | --max-moves | --threads | --effort | --vary) ;;
    *)
        if [[ $word == -* ]]; then
            _parlour_words "$("$program" "${command[@]}" --help |
                grep -oE '^  --[a-z-]+')"
        else
            ((COMP_CWORD > 1)) || _parlour_words "$commands"
            _parlour_games
        fi
        ;;
    esac
}

complete -F _parlour parlour
