"""Tells a shell command, a piece of a program or a stack trace, none of which is a word list."""

import re

_SAMPLED_LINES, _SAMPLED_CHARACTERS = 200, 300
_CODE_SHARE = 0.35  # of a text's lines

_CODE = re.compile(
    r"""^(?: \$[ ] | >>> | ``` | \#! | \#include | https?://\S++$ | \{" )     # a prompt, a fence, a link
      | ^(?:sudo|git|npm|npx|pnpm|pip3?|uv|conda|apt-get|docker|kubectl|systemctl|pytest|python3|javac
          |cd|ls|rm|mv|cp|mkdir|chmod|grep|wget|ssh|vim) [ ]++ [a-z./~-]      # git status
      | ^(?:make|brew|apt|cargo|yarn|go) [ ] (?:install|build|run|clean|test|add|update)\b  # not cargo ship
      | ^(?:import|from) [ ] [\w.]++ (?:$|[ ](?:import|as)[ ])                # import os
      | ^(?:def|class|func|fn|function|const|let|var) [ ] \w++ [ ]? (?:[(={]|:$)  # def main(
      | ^(?:if|elif|else|for|while|with|try|except)\b [ -~]*+ (?<=:) $        # if ready:
      | \b (?:SELECT|FROM|WHERE|INSERT|UPDATE|JOIN) [ ] [a-z*] | \bstatic[ ](?:void|int)\b
      | ^Traceback\b | \b \w++ (?:(?<=\wError)|(?<=\wException)) | ^File[ ]" | ^at[ ]\w++\.\w  # a stack trace
      | \w\(\) | \b(?:print|len|range)\( | \w\(["'] | (?:=|return)[ ]?[\w.]++\(  # a call, but not colo(u)r
      | [a-z]_[a-z] | \b[a-z]{2,}+[A-Z][a-z] | \b[a-z]{4,}+\.[a-z]{3,}+(?=[(\s]|$)  # user_id, userId, self.id
      | ^\w++ [ ]? [-+*:]?= [ ]? (?: ["'{] | \[[\d\]"'] | (?:\d++|\w|True|False|None)(?:[ ;.]|$) )  # x = 1
      | [ ](?:==|!=|&&|\|\|)[ ] | ^\} | \{$ | \);$ | ^</?[a-z]++[^<>]*+>$""",
    re.VERBOSE | re.ASCII,
)
# With Chinese beside them, these are a word and its meaning.
_CODE_IN_ENGLISH = re.compile(
    r"""^(?:ls|pwd|return[ ]\w)$ | ^(?:echo|curl|python|cat) [ ] (?!up\b) \S++$  # echo hello
      | [ ]-(?:-[a-z]|[a-z]{1,3}+(?:[ ]|$))                                    # a flag
      | ^(?:error|fatal|warning|usage|bash|zsh):[ ]                            # a program's complaint
      | ^\w++:[ ](?:\d[\d.]*+|true|false|null|localhost|latest)$               # a setting""",
    re.VERBOSE | re.IGNORECASE,
)
_LINK = re.compile(r"(?<=[ (])https?://[^\s)]++")  # beside a word, it is where the word was met
_GERMAN_NOUN = re.compile(r"d(?:er|ie|as) [A-Z]")  # its plural, -e, is no flag


def is_code(text: str) -> bool:
    lines = [line.strip()[:_SAMPLED_CHARACTERS] for line in text.split("\n", _SAMPLED_LINES)[:_SAMPLED_LINES]]
    return sum(map(_is_code_line, lines)) > sum(map(bool, lines)) * _CODE_SHARE


def _is_code_line(line: str) -> bool:
    line = _LINK.sub("", line)
    english = line.isascii() and not _GERMAN_NOUN.match(line)
    return bool(_CODE.search(line) or (english and _CODE_IN_ENGLISH.search(line)))
