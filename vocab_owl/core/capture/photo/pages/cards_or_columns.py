"""Lays a page out as cards and as columns, and keeps the reading that the lexicon bears out."""

from statistics import median

from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.geometry.card_heads import PHRASE_SIZES
from vocab_owl.core.capture.photo.geometry.fragments import aligned, text_of
from vocab_owl.core.capture.photo.geometry.furniture import page_pieces
from vocab_owl.core.capture.photo.geometry.page_words import Page, lay_out
from vocab_owl.core.capture.photo.geometry.pairing import Item
from vocab_owl.core.capture.photo.pages.cards import lone_card, stacked_cards
from vocab_owl.core.capture.score import agrees
from vocab_owl.core.lexicon.lexicon import Lexicon

HEADLINE = 1.08  # a card's word is this much larger than its meaning; a table's is not

# What an item is worth to a reading.
BY_AGREEMENT = {True: 2, None: 1, False: 0}
BARE_WORD = PART_OF_SPEECH = 0.5
STRAY = -1


def best_layout(boxes: list[Box], lexicon: Lexicon) -> Page:
    pieces = page_pieces(boxes)
    # Each layout changes the kinds of its own pieces.
    if card := lone_card([piece.copy() for piece in pieces], lexicon):
        return Page([card], [])
    cards = stacked_cards([piece.copy() for piece in pieces], lexicon)
    columns = lay_out(pieces)
    if not cards:
        return columns
    size = median(card.word.size for card in cards)
    meaning_sizes = [piece.size for card in cards for piece in card.meaning if piece.is_chinese]

    def worth(item: Item) -> float:
        word = item.word
        small = word.size < PHRASE_SIZES[0] * size and not (word.text.isalpha() and word.text.islower())
        in_line = item.glossed and any(aligned(word, card.word) for card in cards)
        titled = word.text[0].isupper() and cards[0].word.text.islower() and not in_line
        if not item.announced and (small or titled or (meaning_sizes and not item.glossed)):
            return STRAY
        if not item.glossed:
            return BARE_WORD
        return (
            BY_AGREEMENT[agrees(word.text, text_of(item.meaning), lexicon)] + PART_OF_SPEECH * item.has_part
        )

    lead = sum(map(worth, cards)) - sum(map(worth, columns.items))
    headlined = bool(meaning_sizes) and size > HEADLINE * median(meaning_sizes)
    return Page(cards, []) if lead > 0 or (lead == 0 and headlined) else columns
