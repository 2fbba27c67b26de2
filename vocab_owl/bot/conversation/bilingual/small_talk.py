"""What the owl says in passive mode when it has nothing of the learner's to weave."""

from vocab_owl.core.llm import LanguageModel, LanguageModelError
from vocab_owl.core.text import shorten, storable

LINES = (
    "收到。背词没有捷径，关键是每天保持习惯。",
    "好。记忆需要重复，效率比时间更重要。",
    "嗯。压力太大会影响睡眠，记得休息。",
    "知道了。目标要具体，计划要灵活。",
    "行。进步是逐渐积累的，别怀疑自己的能力。",
    "好的。换个环境，有时能提高注意力。",
    "明白。错误也是机会，分析原因就有收获。",
    "嗯。词汇是基础，信心来自练习。",
    "收到。掌握方法以后，复杂的文章也会变得简单。",
    "好。动力会消失，所以我负责提醒你。",
)
_PERSONA = (
    "你是一只陪人背雅思单词的猫头鹰，说话短、快、有点俏皮。"
    "只用简体中文回答用户，最多三句话，不用 Markdown。你不能替用户执行任何操作。"
)
_TIMEOUT_SECONDS = 30
_LONGEST_ANSWER = 600


def ask(model: LanguageModel, text: str) -> str:
    """Raises LanguageModelError if the model fails."""
    messages = [{"role": "system", "content": _PERSONA}, {"role": "user", "content": text}]
    answer = model.complete(messages, timeout=_TIMEOUT_SECONDS, max_tokens=400)
    return shorten(storable(answer).strip(), _LONGEST_ANSWER)


def model_answer(model: LanguageModel, text: str) -> str | None:
    try:
        return ask(model, text) or None
    except LanguageModelError:
        return None
