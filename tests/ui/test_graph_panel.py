from cookgraph.ui.graph_panel import picture
from cookgraph.ui.graph_style import COLOURS


def test_a_dish_that_is_ruled_out_does_not_look_like_one_that_is_offered(cook):
    reply = cook.ask("我对花生过敏，鸡肉能做什么")
    drawn = picture(reply.graph)
    dishes = {node["label"]: node["color"] for node in drawn["nodes"] if node["type"] == "dish"}
    assert {name for name, colour in dishes.items() if colour == COLOURS["dish"]} == set(reply.dishes)
    assert len(dishes) > len(reply.dishes)
    assert drawn["legend"][-1]["name"] == "因忌口排除的菜"
