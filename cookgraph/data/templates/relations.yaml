sources:
  graph: 图谱统计
  taxonomy: 食材分类表（模型编写）
links:
  food: >-
    {{ dish }}的{{ relation }}有{{ name }}{% if amount %} {{ amount }}{% endif %}{% if optional %}，可以不放{% endif %}
  tag: "{{ dish }}的{{ relation }}是{{ name }}{% if inferred %}（推断）{% endif %}"
  is_a: "{{ food }}属于{{ other }}"
  made_from: "{{ food }}的原料有{{ other }}"
  may_contain: "{{ food }}可能含有{{ other }}"
joined: "{{ texts | listing('；') }}"
row: "- {{ text }} {{ mark }}"
name: "{{ name }}{% if inferred %}（推断）{% endif %}"
group: "{{ type }}：{{ names | listing }}"
has: 用到{{ node.label }}的菜有 {{ count }} 道
not_in_graph: "{% if name %}图谱里没有和“{{ name }}”有关的菜。{% else %}这道菜已经不在菜谱库里了，换一道试试吧。{% endif %}"
everyday_aside: 油盐酱醋、葱姜蒜这类家家都用的，没有算在里面。
hidden: 另有 {{ count }} 道不符合你的忌口或要求，没有算进来。
ruled_out: "**注意**：{{ names | listing }}不符合你的忌口或要求。"
options:
  similar: 和{{ name }}差不多的菜
  dishes: "{% if foods %}用{{ foods | listing('和') }}做的{{ tags | listing }}{{ '' if tags else '菜' }}{% else %}推荐{{ tags | listing }}{% endif %}"

overlap:
  title: "{{ names | map('bold') | listing('和' if names | length == 2 else '、') }}的共同点："
  nothing: "{{ names | map('bold') | listing('和' if names | length == 2 else '、') }}在用料、技法和口味上没有明显的共同点。"
  shared: "- {{ group }} {{ marks | listing('') }}"
  differences: 各自不同的地方：
  own: "- {{ name | bold }}｜{{ groups | listing('；') }} {{ mark }}"
  one_dish: 要比较得有两道不同的菜。你想拿{{ name }}和哪道菜比？

partners:
  title: 用到{{ food | bold }}的 {{ total }} 道菜里 {{ mark }}，和它一起出现最多的是：
  fact: 同时用到{{ food }}和{{ partner }}的菜有 {{ count }} 道
  row: >-
    - {{ partner | bold }}：{{ count }} 道 {{ counted }}，{{ '比如' if count > examples | length else '是' }}
    {%- for name, mark in examples %}{{ name }} {{ mark }}{{ '' if loop.last else '、' }}{% endfor %}
  aside: 这是按菜谱数出来的，调料和葱姜蒜没有算在里面。
  none: >-
    {% if total %}用到{{ food }}的菜有 {{ total }} 道，不过除了调料和葱姜蒜，没有搭配别的食材。
    {%- elif hidden %}用到{{ food }}的 {{ hidden }} 道菜都不符合你的忌口或要求，所以没有可以推荐的搭配。
    {%- else %}菜谱库里还没有用到{{ food }}的菜，说不出它常和什么搭配。{% endif %}

lookalikes:
  title: 按用料、技法和口味，和{{ name | bold }} {{ mark }} 最像的是这几道，后面是相同的地方：
  row: "{{ number }}. {{ name | bold }}｜{{ groups | listing('；') }} {{ mark }}"
  none: >-
    {% if hidden %}和{{ name }}相近的菜都不符合你的忌口或要求。{% else %}菜谱库里没有和{{ name }}明显相近的菜。{% endif %}

connection:
  foods: >-
    用到{{ one }}的菜有 {{ count }} 道，用到{{ other }}的有 {{ other_count }} 道，
    {%- if both %}两样都用的有 {{ both }} 道{% else %}没有哪道菜两样都用{% endif %}
  tags: >-
    算上推断的，归为“{{ one }}”的菜有 {{ count }} 道，归为“{{ other }}”的有 {{ other_count }} 道，
    {%- if both %}两样都占的有 {{ both }} 道{% else %}没有哪道菜两样都占{% endif %}
  tag_and_food: >-
    用到{{ other }}的菜有 {{ other_count }} 道；算上推断的，归为“{{ one }}”的菜有 {{ count }} 道，
    {%- if both %}其中 {{ both }} 道用到{{ other }}{% else %}都没有用到{{ other }}{% endif %}
  together: >-
    {{ fact }} {{ mark }}{% if examples %}，比如{% endif %}
    {%- for name, mark in examples %}{{ name | bold }} {{ mark }}{{ '' if loop.last else '、' }}{% endfor %}。
  path: 图谱里的联系：{{ names | listing(' → ') }}
  none: 图谱里找不到{{ one }}和{{ other }}在 4 步以内的联系（盐、家常菜这类到处都有的不算）。
  same: 这两个说的都是{{ name }}。你想问它和什么的关系？

census:
  title: 图谱里现在有：
  dishes: >-
    {{ total }} 份菜谱{% for origin, count in sources %}{{ '：' if loop.first else '，' }}{{ origin }} {{ count }} 份{% endfor %}
  used: >-
    {% for type, count in used %}{{ '菜谱用到的' if loop.first else '、' }}{{ type }} {{ count }} 种{% endfor %}
  size: "{{ nodes }} 个节点、{{ edges }} 条关系（含食材分类表）"
  guides: "{% if guides %}{{ guides }} 篇技巧文章，分成 {{ passages }} 段{% endif %}"
