# What a choice says. Clicking one sends these words, so each must be understood as a message.
dishes_with: 用{{ name }}做的菜
tasting: "{{ name }}味的菜"
as_food: 食材：{{ name }}
as_taste: 做法：{{ name }}味
forget: 忘掉{{ name }}
forget_all: 忘掉全部记忆
allergy: 对{{ name }}过敏
avoid: 不吃{{ name }}
waive: 这次{{ name }}也行
more: 换一批
whole_recipe: 完整做法
namesake: 看另一个版本（{{ origin }}{% if number > 1 %} {{ number }}{% endif %}）
start_steps: 一步一步带我做
next_step: 下一步
previous_step: 上一步
shopping: 列购物清单
web: 上网搜一下
