"""Draws the README's picture from the product's own replies: python -m docs.draw_conversation

It needs the test extra, and the Debian packages fonts-noto-cjk, fonts-dejavu and fonts-noto-color-emoji.
"""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFont

from tests.support.owl import Owl
from vocab_owl.bot.conversation.replies import styled
from vocab_owl.core.quiz.questions import Kind

COLUMN, MARGIN, PADDING, LINE, BUTTON = 520, 20, 14, 30, 42
BACKGROUND, OWL, LEARNER, KEY, INK = "#cfdfc0", "#ffffff", "#effdde", "#8ba67e", "#111111"
CHINESE = ImageFont.truetype("NotoSansCJK-Regular.ttc", 20, index=2)
LATIN = ImageFont.truetype("DejaVuSans.ttf", 19)
EMOJI = ImageFont.truetype("NotoColorEmoji.ttf", 109)  # its only size


def conversation(folder):
    """Three moments of one learner's week, each a list of their texts and the owl's replies."""
    owl = Owl(folder, voice=True)
    learner = owl.learner("1")
    learner.send("/settings 目标 7")
    for _ in range(3):
        learner.study_day()
        owl.wait(days=1)
    (push,) = owl.tick()[learner.id].replies
    learner.send("/study")
    learner.answer(right=False)
    learner.answer()

    def reach(kind):
        while learner.question.kind is not kind:
            owl.wait(seconds=12)
            learner.answer()
        return learner.screen.replies[-1]

    spotting = reach(Kind.SPOT)
    phrase = reach(Kind.PHRASE)
    answer = learner.question.solution
    verdict = learner.send(answer).replies[0]
    learner.finish()
    ending = learner.screen.replies[0]
    essay = "/check Young people should learn more knowledges, and not depend of their parents."
    (check,) = learner.send(essay).replies
    owl.close()
    return [[push, spotting], [phrase, answer, verdict], [ending, essay, check]]


def font_of(character):
    return EMOJI if ord(character) >= 0x1F000 else CHINESE if ord(character) >= 0x2E80 else LATIN


def width_of(text):
    return sum(24 if font_of(each) is EMOJI else font_of(each).getlength(each) for each in text)


def wrapped(text, width):
    for paragraph in text.splitlines():
        line = ""
        for piece in re.findall(r"[!-~]+ ?|.", paragraph):
            if width_of(line + piece) > width:
                yield line
                line = ""
            line += piece
        yield line


def write(image, x, y, text, colour):
    for character in text:
        if font_of(character) is EMOJI:
            glyph = Image.new("RGBA", (136, 128))
            ImageDraw.Draw(glyph).text((0, 0), character, font=EMOJI, embedded_color=True)
            glyph = glyph.resize((23, 22), Image.LANCZOS)
            image.paste(glyph, (round(x), y + 4), glyph)
        else:
            ImageDraw.Draw(image).text((x, y + 22), character, colour, font_of(character), anchor="ls")
        x += width_of(character)


def draw_message(image, left, top, message):
    """Gives where the next message starts."""
    draw, is_learner = ImageDraw.Draw(image), isinstance(message, str)
    width = COLUMN - 3 * MARGIN
    text = list(wrapped(message if is_learner else styled(message.text), width - 2 * PADDING))
    if is_learner:
        width = max(map(width_of, text)) + 2 * PADDING
        left += COLUMN - MARGIN - width
    bottom = top + len(text) * LINE + 2 * PADDING
    draw.rounded_rectangle((left, top, left + width, bottom), 16, LEARNER if is_learner else OWL)
    for number, line in enumerate(text):
        write(image, left + PADDING, top + PADDING + number * LINE, line, INK)
    for row in () if is_learner else message.rows:
        share = (width + 4) / len(row)
        for place, button in enumerate(row):
            x = left + place * share
            draw.rounded_rectangle((x, bottom + 4, x + share - 4, bottom + BUTTON), 8, KEY)
            write(image, x + (share - 4 - width_of(button.label)) / 2, bottom + 8, button.label, OWL)
        bottom += BUTTON
    return bottom + MARGIN


def main():
    with TemporaryDirectory() as folder:
        columns = conversation(Path(folder))
    image, height = Image.new("RGB", (len(columns) * COLUMN + MARGIN, 2000), BACKGROUND), 0
    for number, messages in enumerate(columns):
        top = MARGIN
        for message in messages:
            top = draw_message(image, MARGIN + number * COLUMN, top, message)
        height = max(height, top)
    picture = image.crop((0, 0, image.width, height)).quantize(128)
    picture.save(Path(__file__).with_name("conversation.png"), optimize=True)


if __name__ == "__main__":
    main()
