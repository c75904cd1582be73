import pytest

from cookgraph import CookGraph
from cookgraph.runtime.building import build
from cookgraph.settings import load_settings

RECIPES = {
    "葱烧冬瓜": """2 人份
## 用料
- 冬瓜 500 克
- 葱 2 根
- 盐 2~3克
- 白糖 5 克
- 蚝油 10 克
## 步骤
1. 冬瓜去皮，切成 2 厘米的块，用淡盐水泡 15 分钟。
2. 冬瓜冷水下锅，焯 1 分钟。
3. 油烧到 150 度，先下葱，小火炒 2 分钟。
4. 下冬瓜、蚝油和白糖 12 克，中火焖 8 分钟，<img src=x onerror=alert(1)>加盐出锅。
## 小贴士
- 冬瓜泡盐水是为了不容易烧碎。
""",
    "湘味小炒鸡": "## 用料\n- 鸡腿 300 克\n- 小米辣 3 个\n## 步骤\n1. 鸡腿切丁，和小米辣大火炒 6 分钟。",
    "农家小炒鸡": "## 用料\n- 鸡腿 300 克\n- 花生 20 克（可选）\n## 步骤\n1. 中火炒 9 分钟，撒花生。",
    "白水鸡腿": "## 用料\n- 鸡腿 2 个\n- 盐 2 克\n## 步骤\n1. 鸡腿加盐，小火煮 20 分钟。",
}


@pytest.fixture(scope="module")
def small_cook(tmp_path_factory):
    folder, home = tmp_path_factory.mktemp("recipes"), tmp_path_factory.mktemp("home")
    for name, body in RECIPES.items():
        (folder / f"{name}.md").write_text(f"# {name}\n\n{body}", "utf-8")
    build(load_settings(home), [folder])
    with CookGraph.open(home) as opened:
        yield opened


@pytest.fixture
def say(small_cook, request):
    """One conversation of a new user, on four small recipes."""
    return lambda text, session="first": small_cook.ask(text, session, request.node.nodeid[-200:])
