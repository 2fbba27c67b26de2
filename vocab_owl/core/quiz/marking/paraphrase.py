"""Reducing a Chinese wording to a core that its plain paraphrases share."""

import re
from functools import lru_cache

# Words that change the grammar or the strength of a wording, not its meaning.
_PADDING = re.compile(
    "^(?:非常|十分|极其|特别|比较|相当|超级|有点|有些|进行|加以|予以|给予|作出|做出|感到|觉得|变得|具有|富有|某种|[把将]某?人"
    "|一[种个些块份项次场]|[很极有把挺蛮超太真做搞去])(?=..)"
    "|(?<=..)(?:作用|行为|状态|过程|现象|程度|起来|出来|下来|进去|一下|别人|东西|事情|方面|[性化上于到出着感度掉住来])$"
)
_INNER_PADDING = re.compile("(?<=.)[的之得地](?=.)|(?<=[可难])以|(?<=能)够|(?<=[易难])于")
# In order: a later rule may rely on what an earlier one wrote.
_INTERCHANGEABLE = tuple(
    (re.compile(pattern), standard)
    for pattern, standard in (
        ("互相", "相互"),
        (
            "^(?:大幅度?|快速|迅速|急速|飞速|迅猛|剧烈|猛烈)(?=..)|^[暴猛骤剧激锐飙急](?=[增涨升跌降减]$)",
            "急剧",
        ),
        ("^急剧(?:上升|上涨|增长|增加|增多|升高|提高|提升|[增涨升])$", "急剧上升"),
        ("^急剧(?:下降|下跌|下滑|减少|降低|跌落|[跌降减])$", "急剧下降"),
        ("^(?:不能|无法|没法|没办法)被?(?=..)", "不可"),
        ("^(..)不了?$", r"不可\1"),
        ("^(?:能|可)被?(?=..)", "可"),
        ("^容易(?=..)", "易"),
        ("^(?:随处|处处)(?=..)", "到处"),
        ("^(?:逐步|渐渐|慢慢)(?=..)", "逐渐"),
        ("^(?:马上|将要|快要|就要)(?=..)", "即将"),
        ("^(?:仔细|详细|认真)(?=..)", "仔细"),
        ("^(?:缺少|欠缺)(?=..)", "缺乏"),
    )
)


@lru_cache(maxsize=4096)
def core(wording: str) -> str:
    """非常重要 and 重要性 come to 重要; 大幅下跌 and 骤降 both come to 急剧下降."""
    text = _INNER_PADDING.sub("", _PADDING.sub("", wording))
    for pattern, standard in _INTERCHANGEABLE:
        text = pattern.sub(standard, text)
    return text
