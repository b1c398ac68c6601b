"""A site's own words for Veneer's: `words` under `theme` in mkdocs.yml."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches

from veneer.engine.language import ENGLISH, Translations
from veneer.engine.sheets.model.words import quoted
from veneer.macros.language.catalogue import Language, Phrase, catalogue_for, language
from veneer.macros.problems import Level, Problem

MOST_WORDS, LONGEST_WORDING = 2_000, 500
BRACES = re.compile(r"\{[^{}]*\}|[{}]")


def site_language(code: str, words: object) -> tuple[Translations, list[Problem]]:
    """What a site says, and what is wrong with its `words`. Each problem's subject is the key at fault."""
    code = catalogue_for(code)
    if not words:
        return ENGLISH if code == "en" else language(code).compiled(), []
    problems = list(_misshapen(words))
    wanted = {} if problems or not isinstance(words, dict) else words
    rewording = Rewording({" ".join(old.split()): " ".join(new.split()) for old, new in wanted.items()})
    shipped = language(code)
    reworded = replace(shipped, phrases=tuple(map(rewording.applied, shipped.phrases)))
    return reworded.compiled(), [*problems, *rewording.problems, *rewording.unused(shipped)]


class Rewording:
    """A key is a whole message, in English or as shown, or else words that stand within messages."""

    def __init__(self, words: Mapping[str, str]) -> None:
        self._words = {_as_on_a_keyboard(old): new for old, new in words.items()}
        self._written = {_as_on_a_keyboard(old): old for old in words}
        # “sheet” also finds “Sheet” at the start of a sentence, and the other way round.
        self._keys = {old[:1].swapcase() + old[1:]: old for old in self._words}
        self._keys |= {old: old for old in self._words}
        longest_first = map(re.escape, sorted(self._keys, key=len, reverse=True))
        # A placeholder is matched too, so that its name is passed over.
        self._pattern = re.compile("|".join([*(rf"(?<!\w){one}(?!\w)" for one in longest_first), r"\{\w+\}"]))
        self._used: set[str] = set()
        self.problems: list[Problem] = []

    def applied(self, phrase: Phrase) -> Phrase:
        allowed = {one for text in phrase.english for one in BRACES.findall(text)}
        forms = []
        for form, text in enumerate(phrase.forms):
            english = phrase.english[min(form, len(phrase.english) - 1)]
            new, keys = self._reworded(text, english)
            self._used.update(keys)
            if strange := [one for one in BRACES.findall(new) if one not in allowed]:
                key = next((key for key in keys if strange[0] in self._words[key]), keys[0])
                has = f"It has only {', '.join(sorted(allowed))}." if allowed else "Leave out the braces."
                self._report(key, f"The message {quoted(text)} has no {quoted(strange[0])} to fill in.", has)
            forms.append(text if strange else new)
        return replace(phrase, forms=tuple(forms))

    def unused(self, shipped: Language) -> Iterator[Problem]:
        said = [text for one in shipped.phrases for text in one.forms]
        known = {*said, *(text for one in shipped.phrases for text in one.english)}
        known.update(re.findall(r"\w+", BRACES.sub(" ", " ".join(said))))
        spellings = {one.casefold(): one for one in sorted(known)}
        for key in [key for key in self._words if key not in self._used][:20]:
            close = get_close_matches(key.casefold(), spellings, n=1)
            fix = f"Did you mean “{spellings[close[0]]}”?" if close else "A game's own words are in data/."
            cause = f"None of Veneer's messages says {quoted(self._written[key])}, so it is not reworded."
            yield Problem(None, None, cause, fix, self._written[key], Level.WARNING)

    def _reworded(self, text: str, english: str) -> tuple[str, list[str]]:
        """The new text, and the keys that made it. What one key gives, no other changes."""
        for whole in map(_as_on_a_keyboard, (text, english)):
            if whole in self._words:
                return self._words[whole], [whole]
        pieces, keys, end = [], [], 0
        for found in self._pattern.finditer(_as_on_a_keyboard(text)):
            if key := self._keys.get(found[0]):
                pieces += [text[end : found.start()], _in_case_of(found[0], key, self._words[key])]
                keys.append(key)
                end = found.end()
        return "".join([*pieces, text[end:]]), keys

    def _report(self, key: str, cause: str, fix: str) -> None:
        if all(one.subject != self._written[key] for one in self.problems):
            self.problems.append(Problem(None, None, cause, fix, self._written[key]))


def _as_on_a_keyboard(text: str) -> str:
    """With the apostrophe and the space that a keyboard has, letter for letter."""
    return text.replace("’", "'").replace("\u00a0", " ")


def _in_case_of(found: str, key: str, new: str) -> str:
    if found == key or new[:2].isupper():
        return new
    return (new[:1].upper() if found[:1].isupper() else new[:1].lower()) + new[1:]


def _misshapen(words: object) -> Iterator[Problem]:
    if not isinstance(words, dict) or len(words) > MOST_WORDS:
        cause = f"“words” must be up to {MOST_WORDS:,} pairs of Veneer's words and your own."
        yield Problem(None, None, cause, "Write each on a line, such as `GM: Warden`.", "words")
        return
    for old, new in words.items():
        if not (isinstance(old, str) and isinstance(new, str) and old.strip() and new.strip()):
            cause = f"{quoted(old)} needs words on both sides of its colon."
            yield Problem(None, None, cause, "Put each side in quotes.", str(old))
        elif max(len(old), len(new)) > LONGEST_WORDING:
            cause = f"The wording for {quoted(old)} is longer than {LONGEST_WORDING} characters."
            yield Problem(None, None, cause, "Shorten it.", old)
