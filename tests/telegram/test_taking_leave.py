import json


def test_the_picture_and_the_export_arrive_and_forgetting_starts_afresh(ann):
    ann.say("/add erode", "erode")
    picture = ann.say("/stats", "在学 1")
    assert picture.method == "sendPhoto" and picture.data.startswith(b"\x89PNG")
    question = ann.say("/forget", "找不回来")
    backup = ann.tap("先导出", "import")
    assert [word["word"] for word in json.loads(backup.data)["words"]] == ["erode"]
    ann.tap("全部删除", "删干净了")
    assert "过期" in ann.notice(ann.press("全部删除", question))
    assert "还是空的" in ann.say("/words")
