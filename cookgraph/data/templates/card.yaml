# The recipe card of the page.
buttons: {cook: 跟着做, favourite: 收藏, versions: 其他版本}
plan: 排进菜单
add: 把{{ dish }}加到{{ meal }}
stepper:
  name: 份量
  less: 少做一些
  more: 多做一些
  units: {people: 人份, factor: 倍}
nutrition: 每人份的营养
estimated: 按用料估算
basis: >-
  {% if figures.servings_assumed %}{{ "照用量看不止菜谱写的份数" if stated else "菜谱没写几人份" }}，营养按 {{ "%g" % figures.servings }} 人份算。{% endif %}
  {%- if figures.uncounted %}没算上：{{ figures.uncounted[:5] | listing }}。{% endif %}
  {%- if partial %}{{ partial | listing }}的数据不全，实际会更多。{% endif %}
no_nutrition: 有的用料没有用量或成分数据，算不出可靠的营养。
