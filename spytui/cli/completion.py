"""Print a script that makes a shell complete commands, flags, games and topics."""

from argparse import ArgumentParser, Namespace

from spytui.cli.output import OK, say_as_is

# Each script asks `spytui __complete LINE` at every Tab, so a saved copy does not go stale.
# The reply is `WORD<tab>MEANING` a line, and `:files` if a path may stand there too.
_BASH = r"""# Add to ~/.bashrc: eval "$(spytui completion bash)"
_spytui() {
    local line=${COMP_LINE:0:COMP_POINT} word meaning typed
    # Bash replaces only what follows an equals sign.
    typed=${line##*[[:space:]]}
    COMPREPLY=()
    while IFS=$'\t' read -r word meaning; do
        if [[ $word == :files ]]; then
            compopt -o default 2>/dev/null
        elif [[ $typed == *=* && $COMP_WORDBREAKS == *=* ]]; then
            COMPREPLY+=("${word##*=}")
        else
            COMPREPLY+=("$word")
        fi
    done < <(spytui __complete "$line" 2>/dev/null)
}
complete -F _spytui spytui
"""
_ZSH = r"""#compdef spytui
# Add to ~/.zshrc, after compinit: eval "$(spytui completion zsh)"
_spytui() {
    local offer result=1
    local -a offers
    for offer in ${(f)"$(spytui __complete "${words[1,CURRENT-1]} $PREFIX" 2>/dev/null)"}; do
        if [[ $offer == :files ]]; then
            _files && result=0
        else
            offers+=("${offer/$'\t'/:}")
        fi
    done
    _describe spytui offers && result=0
    return result
}
if [[ $funcstack[1] == _spytui ]]; then
    _spytui "$@"
else
    (( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }
    compdef _spytui spytui
fi
"""
_FISH = r"""# Add to ~/.config/fish/config.fish: spytui completion fish | source
function __spytui_complete
    set -l line (commandline --current-process --cut-at-cursor)
    for offer in (spytui __complete "$line" 2>/dev/null)
        if test "$offer" = :files
            __fish_complete_path (commandline --current-token)
        else
            printf '%s\n' $offer
        end
    end
end
complete --command spytui --erase
complete --command spytui --no-files --arguments '(__spytui_complete)'
"""
_SCRIPTS = {"bash": _BASH, "zsh": _ZSH, "fish": _FISH}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "shell",
        metavar="SHELL",
        type=str.lower,
        choices=_SCRIPTS,
        help="bash, zsh or fish; a comment in the script says where it goes",
    )


def run(args: Namespace) -> int:
    say_as_is(_SCRIPTS[args.shell])
    return OK
