"""A learner with a little of everything, made the way that a person would make it."""

import json

from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.store.tables import FamiliarWord
from vocab_owl.core.trainer import preferences
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.words import Entry, Language, Sense, WordType

AWKWARD = (
    Entry("true", (Sense("真的", "adj.", ("It is true.", 'He said, "true".')), Sense("忠实的", "adj."))),
    Entry("null", (Sense("null"),), part_of_speech="n."),
    Entry("none", (Sense("无"),)),
    Entry("word", (Sense("单词"),)),
    Entry("formula", (Sense("=1+1"), Sense("+加号"), Sense("-减号"), Sense("@某人", "", ("=SUM(A1:A2)",)))),
    Entry("-ism", (Sense("主义，学说；两行\n第二行"),)),
    Entry("markup", (Sense("<b>标记</b> & [sound:x.mp3]"),), "ˈmɑːkʌp"),
    Entry("zzyzxq"),
    Entry("Gift", (Sense("毒药", "n."),), language=Language.DE),
    Entry("gift", (Sense("礼物", "n."),)),
    Entry("踌躇", (Sense("犹豫", "动词"),), "chóu chú", language=Language.ZH),
    Entry(
        "之",
        (Sense("的", "助词", ("以子之矛",)), Sense("他", "代词")),
        "zhī",
        "",
        Language.CLASSICAL,
        WordType.FUNCTION,
    ),
    Entry(
        "说", (Sense("愉快", "形容词", ("不亦说乎",)),), "yuè", "", Language.CLASSICAL, WordType.LOAN, "悦"
    ),
)


def add_awkward_words(learner):
    with learner.study() as study:
        for entry in AWKWARD:
            libraries.add(study, entry, book="我的 词书", field="=odd")


def live_a_little(learner, fsrs=False):
    """Three days with misses, one taken back, a known word, a deleted word and changed settings."""
    for setting in ("目标 7", "每天 6", "推送 7:30"):
        learner.send(f"/settings {setting}")
    with learner.study() as study:
        preferences.set_fsrs(study, fsrs)
        study.db.add(FamiliarWord(learner_id=learner.id, key="river", times=2))
    learner.send("/today")
    weak, known, deleted, *_ = learner.words()
    for _ in range(2):
        learner.owl.wait(days=1)
        learner.review_all(miss=[weak])
        learner.send("/today")
    learner.send("/quiz 释义")
    learner.answer(right=False)
    learner.send("我答对了")
    learner.finish(miss=[weak])
    with learner.study() as study:
        libraries.move(study, libraries.find(study, known), Library.KNOWN)
        libraries.delete(study, [libraries.find(study, deleted)])
    add_awkward_words(learner)


def exported(learner):
    return json.loads(learner.send("/export json").replies[0].attachment.data)


def restore(learner, data):
    learner.upload(("export.json", json.dumps(data).encode()))
    return learner.press("确认恢复")
