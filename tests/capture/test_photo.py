"""The real engine, on small pages drawn with tests/support/pages.py."""

import struct
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageOps

from tests.support.lexicon import shared_lexicon_dir
from vocab_owl.core.capture.photo import image_suffix, read_photo
from vocab_owl.core.capture.photo.engine import SLICE
from vocab_owl.core.capture.photo.images import MAX_BYTES, open_image
from vocab_owl.core.capture.photo.reader import checked
from vocab_owl.core.draft import Candidate, Draft, UnreadableError
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.words import Entry, Language, Sense

PAGES = Path(__file__).parent / "pages"
LISTED = [
    ("erode", "侵蚀"),
    ("harbour", "港口"),
    ("fossil fuel", "化石燃料"),
    ("dust", "灰尘"),
    ("delete", "删除所有词汇"),
]


@pytest.fixture
def lexicon():
    return Lexicon(shared_lexicon_dir())


@pytest.fixture
def page():
    return Image.open(PAGES / "list.png").convert("RGB")


def encode(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def pairs(draft):
    return [(candidate.entry.word, candidate.entry.meaning) for candidate in draft.candidates]


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_a_page_reads_the_same_whichever_way_up(page, lexicon, turn):
    draft = read_photo(encode(page.rotate(turn, expand=True)), lexicon)
    assert pairs(draft) == LISTED
    assert not draft.failures
    assert not draft.notes


def test_a_tilted_and_shaded_table_keeps_its_rows(lexicon):
    read = dict(pairs(read_photo((PAGES / "table-photo.jpg").read_bytes(), lexicon)))
    assert list(read) == ["orbit", "subsidy", "migrate", "venue", "refund"]
    assert read["subsidy"].endswith("补助金")
    assert read["refund"] == "退款"


def test_a_classical_table_gives_its_word_with_senses_and_sources(lexicon):
    (candidate,) = read_photo((PAGES / "classical.png").read_bytes(), lexicon).candidates
    entry = candidate.entry
    assert (entry.word, entry.phonetic, entry.language) == ("错", "cuò", Language.CLASSICAL)
    assert [sense.part_of_speech for sense in entry.definitions] == ["动词", "动词", "名词"]
    assert entry.definitions[0].examples == ("车错毂兮短兵接（《国殇》）", "觥筹交错（《醉翁亭记》）")


def test_a_long_screenshot_loses_no_line_where_it_is_sliced(page, lexicon):
    long = Image.new("RGB", (640, SLICE + 100), "white")
    long.paste(page, (0, SLICE - 400))
    assert pairs(read_photo(encode(ImageOps.invert(long)), lexicon)) == LISTED


def on_its_side(page, kind):
    if kind == "HEIF":  # pi-heif only decodes
        return (PAGES / "list-turned.heic").read_bytes()
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return encode(page, kind, exif=exif.tobytes())


@pytest.mark.parametrize("resolution", [b"72\0", b"7\0"])
def test_a_jpeg_whose_resolution_tag_is_text_is_read_and_turned(page, resolution):
    tags = [(0x112, 3, 1, b"\6"), (0x11A, 2, len(resolution), resolution), (0x128, 3, 1, b"\2")]
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 3) + b"".join(struct.pack("<HHI4s", *tag) for tag in tags)
    assert open_image(encode(page, "JPEG", exif=exif + bytes(4))).size == (page.height, page.width)


@pytest.mark.parametrize("size", [(1, 70_000), (70_000, 1)])
def test_an_endless_strip_is_refused_from_the_header_alone(size):
    with pytest.raises(UnreadableError, match="65535 像素"):
        open_image(encode(Image.new("1", size))[:60])


@pytest.mark.parametrize(
    ("kind", "suffix"), [("JPEG", ".jpg"), ("PNG", ".png"), ("WEBP", ".webp"), ("HEIF", ".heic")]
)
def test_each_format_is_known_by_content_and_turned_as_its_exif_says(page, kind, suffix):
    data = on_its_side(page, kind)
    assert image_suffix(data) == suffix
    assert open_image(data).size == (page.height, page.width)


@pytest.mark.parametrize("data", [b"", b"word,meaning", b"PK\x03\x04", b"RIFF0000WAVE", b"0000ftypisom"])
def test_other_files_are_no_images(data):
    assert image_suffix(data) is None


@pytest.mark.parametrize(("ink", "paper"), [((0, 0, 0), (255, 255, 255)), ((255, 255, 255), (0, 0, 0))])
def test_a_transparent_background_shows_the_ink(ink, paper):
    image = Image.new("RGBA", (9, 9), (*ink, 0))
    image.putpixel((4, 4), (*ink, 255))
    opened = open_image(encode(image))
    assert (opened.getpixel((4, 4)), opened.getpixel((0, 0))) == (ink, paper)


def test_sixteen_bit_grey_keeps_its_shades():
    assert open_image(encode(Image.new("I;16", (9, 9), 100 * 256))).getpixel((0, 0)) == (100, 100, 100)


def test_a_file_over_20_mb_is_refused(page, lexicon):
    with pytest.raises(UnreadableError, match="20 MB"):
        read_photo(encode(page) + bytes(MAX_BYTES), lexicon)


@pytest.mark.parametrize("side", [7100, 10_000, 14_000])
def test_over_50_megapixels_is_refused_from_the_header_alone(lexicon, side):
    with pytest.raises(UnreadableError, match="5000 万像素"):
        read_photo(encode(Image.new("1", (side, side)), compress_level=1)[:200], lexicon)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
@pytest.mark.parametrize("kept", [0, 0.01, 0.5])
def test_a_damaged_image_says_so_and_offers_typing(page, lexicon, kind, kept):
    data = on_its_side(page.reduce(2), kind)
    with pytest.raises(UnreadableError, match=r"损坏.*打字"):
        read_photo(data[: int(len(data) * kept)], lexicon)


@pytest.mark.parametrize("size", [(1, 1), (900, 2)])
def test_a_photo_without_words_says_so_and_offers_typing(lexicon, size):
    with pytest.raises(UnreadableError, match=r"没找到单词.*打字"):
        read_photo(encode(Image.new("RGB", size, "white")), lexicon)


def check(lexicon, *entries):
    return checked(Draft([Candidate(entry) for entry in entries]), lexicon).candidates


@pytest.mark.parametrize(
    ("read", "likely"), [("sove throat", "sore throat"), ("1ong", "long"), ("enviroment", "environment")]
)
def test_a_misread_word_gets_a_suggestion_and_is_not_corrected(lexicon, read, likely):
    (candidate,) = check(lexicon, Entry(read))
    assert (candidate.entry.word, candidate.suggestion) == (read, likely)
    assert candidate.doubt


@pytest.mark.parametrize("word", ["injuries", "Antarctic", "long-term", "keep sb. company", "look after sb"])
def test_a_sound_word_or_phrase_is_not_doubted(lexicon, word):
    assert not check(lexicon, Entry(word))[0].doubt


def test_the_lexicon_gives_the_phonetic_but_no_meaning(lexicon):
    (candidate,) = check(lexicon, Entry("analyse", phonetic="'ænəlarz"))
    assert candidate.entry == Entry("analyse", phonetic=lexicon.exact("analyse").entry.phonetic)


def test_a_word_listed_twice_is_one_candidate_with_both_senses(lexicon):
    bank, shore = Sense("银行"), Sense("河岸")
    (candidate,) = check(lexicon, Entry("bank", (bank,)), Entry("Bank", (bank, shore)))
    assert candidate.entry.definitions == (bank, shore)


def test_a_repeat_widens_a_sense_as_in_any_other_list(lexicon):
    (candidate,) = check(lexicon, Entry("erode", (Sense("侵蚀"),)), Entry("erode", (Sense("侵蚀；腐蚀"),)))
    assert candidate.entry.definitions == (Sense("侵蚀；腐蚀"),)


def test_importing_the_reader_loads_nothing_heavy():
    code = "import sys, vocab_owl.core.capture.photo; print({'PIL', 'numpy', 'httpx'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
