facts:
  allergy: "{{ member }}对{{ target }}过敏"
  avoid: "{{ member }}不吃{{ target }}"
  diet: "{% if member %}{{ member }}：{% endif %}{{ target }}"
  no_tool: 不用{{ target }}
  no_tag: "{{ member }}不要{{ target }}"
  likes: "{{ member }}喜欢{{ target }}"
  has_tool: 家里有{{ target }}
  pantry: 家里有{{ target }}
applied: >-
  已按 {{ labels | listing }} 筛选{% if hidden %}，排除了 {{ hidden }} 道{% endif %}。
  {%- if allergic %}我只能对照菜谱，买调料和食用油时请再核对包装上的配料表。{% endif %}
changed: >-
  {% if noted %}记住了：{{ noted | listing }}。{% if restricts %}以后推荐和配菜都会照这个来。{% endif %}{% endif %}
  {%- if stocked %}记下了，家里有{{ stocked | listing }}。{% endif %}
  {%- if dropped %}已经忘掉：{{ dropped | listing }}。{% endif %}
  {%- if passing %}好的，这次对话里按“{{ passing | listing }}”来。{% endif %}
  {%- if assumed %}你提到了{{ assumed | listing }}，是要避开吗？我先按避开来；如果是想用，就说“用{{ assumed[0] }}做的菜”。{% endif %}
  {%- if lifted %}这次对话里不再按“{{ lifted | listing }}”筛选。{% endif %}
  {%- if not (noted or stocked or dropped or passing or lifted or assumed) %}好的。我记着的内容没有变；说“你记得我什么”可以查看，说“忘掉”加上名称可以删除。{% endif %}
warning: |-
  {% for row in rows %}
  > ⚠️ {{ row.label | bold }}：{{ name }}
  {%- if row.sources %}{{ "用到了" if row.certain else "可能不合适，它用到了" }}{{ row.sources | listing }}。
  {%- elif row.unrecognised %}里的{{ row.unrecognised | listing }}我认不出来，没法判断，请自己核对。
  {%- else %}不符合这一条，或者从菜谱上没法判断。{% endif %}

  {% if not loop.last %}
  >
  {% endif %}
  {% endfor %}
doubt: >-
  ⚠️ {% if sources %}要去掉或核对：{{ sources | listing }}{% endif %}{{ "；" if sources and unrecognised }}
  {%- if unrecognised %}认不出{{ unrecognised | listing }}，请自己核对{% endif %}
source: >-
  {{ name }}
  {%- set notes = ["第 %d 步" % step if step, "可选" if place == "optional", "原料是" ~ origin if through == "made_from", "可能含" ~ origin if through == "may_contain"] | select | list %}
  {%- if notes %}（{{ notes | join("，") }}）{% endif %}
recall: |-
  {% if rows %}
  我记着这些：

  {% for row in rows %}
  - {{ row }}
  {% endfor %}

  哪一条不对，说“忘掉”加上名称就行，也可以在“记忆”页里修改。
  {% else %}
  我还没有记下你的任何事。可以告诉我过敏、忌口、爱吃什么，或者家里有哪些食材和厨具。
  {% endif %}
  {% if passing %}

  只在这次对话里有效的：{{ passing | listing }}。
  {% endif %}
errors:
  relation: 不认识“{{ relation }}”这种关系。
  target: 请填写 1 到 {{ limit }} 个字的名称。
  unknown: 不认识“{{ target }}”。{% if known %}可以填：{{ known | listing }}。{% endif %}
  file: 这不是 CookGraph 导出的记忆文件，什么都没有改动。
  newer: 这个记忆文件是更新版本的 CookGraph 导出的，请先升级。什么都没有改动。
  too_many: 记忆最多 {{ limit }} 条，什么都没有改动。
