facts:
  allergy: "{{ member }}对{{ target }}过敏"
  suspected: "{{ member }}可能对{{ target }}过敏（还没确认，先避开两周）"
  avoid: "{{ member }}不吃{{ target }}"
  diet: "{% if member %}{{ member }}：{% endif %}{{ target }}"
  no_tool: 不用{{ target }}
  no_tag: "{{ member }}不要{{ target }}"
  likes: "{{ member }}喜欢{{ target }}"
  has_tool: 家里有{{ target }}
  pantry: 家里有{{ target }}
  condition: "{{ member }}{{ '：' if member }}{{ target }}"
  age: "{{ member or '宝宝' }} {% if target | int < 24 %}{{ target }} 个月{% else %}{{ target | int // 12 }} 岁{% endif %}"
  no_dish: 不要{{ target }}
  lack: 家里没有{{ target }}
baby: 宝宝
applied: >-
  已按 {{ labels | listing }} 筛选{% if hidden %}，排除了 {{ hidden }} 道{% endif %}。
  {%- if reasons %}{{ reasons | listing("；") }}。这只是一般的饮食建议，不能代替医嘱。{% endif %}
  {%- if allergic %}我只能对照菜谱，买调料和食用油时请再核对包装上的配料表。{% endif %}
changed: >-
  {% if noted %}记住了：{{ noted | listing }}。{% if restricts %}以后推荐和配菜都会照这个来。{% endif %}{% endif %}
  {%- if stocked %}记下了，家里有{{ stocked | listing }}。{% endif %}
  {%- if dropped %}已经忘掉：{{ dropped | listing }}。{% endif %}
  {%- if passing %}好的，这次对话里按“{{ passing | listing }}”来。{% endif %}
  {%- if doubtful %}{{ "这两周" if suspects else "这次对话里" }}我先按“{{ doubtful | listing }}”来。要我一直记住吗？{% endif %}
  {%- if offered %}要我记住“{{ offered | listing }}”吗？{% endif %}
  {%- if unconfirmed %}我还按“{{ unconfirmed | listing }}”来，没有改动。确定已经不用忌了，再点下面的确认。{% endif %}
  {%- if lifted %}这次对话里不再按“{{ lifted | listing }}”筛选。{% endif %}
  {%- if away %}这一顿不算{{ away | listing }}的忌口，记忆没有变。{% endif %}
  {%- if baby_apart %}下面是给大人吃的，不能喂给宝宝：不满 6 个月只喝奶，之后的辅食要按月龄另做。{% endif %}
unchanged: >-
  好的。{% if kept %}我还记着：{{ kept | listing }}。{% else %}我记着的内容没有变。{% endif %}想找菜或者有别的问题，直接说就行。
away: "{{ names | listing }}不在家，这一顿没有算上。"
unapplied: 没考虑：{{ conditions | listing }}。
by_text: “{{ names | listing }}”我不认识，只排除了写着这几个字的菜谱，含有它的调料和别的叫法都认不出来。
illness: “{{ names | listing }}”我没有对应的饮食规则，没有按它筛选，请遵医嘱。
reasons:
  age: 不是按这个月龄做的辅食
  food: 用到了{{ name }}
  kind: 属于{{ name }}
  nutrient: 每人份的{{ name }}约 {{ value }} {{ unit }}
warning: |-
  {% for row in rows %}
  > ⚠️ {{ row.label | bold }}：{{ name }}
  {%- if row.sources %}{{ "用到了" if row.certain else "可能不合适，它用到了" }}{{ row.sources | listing }}。
  {%- elif row.reasons %}不太合适：{{ row.reasons | listing("，") }}。
  {%- elif row.unrecognised %}里的{{ row.unrecognised | listing }}我认不出来，没法判断，请自己核对。
  {%- else %}不符合这一条，或者从菜谱上没法判断。{% endif %}

  {% if not loop.last %}
  >
  {% endif %}
  {% endfor %}
doubt: >-
  ⚠️ {% if not sources and not unrecognised %}菜谱不完整，没法判断，请自己核对{% endif %}{% if sources %}要去掉或核对：{{ sources | listing }}{% endif %}{{ "；" if sources and unrecognised }}
  {%- if unrecognised %}认不出{{ unrecognised | listing }}，请自己核对{% endif %}
source: >-
  {{ name }}
  {%- set notes = ["第 %d 步" % step if step, "在" ~ within ~ "里" if within, "可选" if place == "optional", "备注里说要放" if place == "note", "备注里提到" if place == "mention", "原料是" ~ origin if through == "made_from", "可能含" ~ origin if through == "may_contain"] | select | list %}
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
  unknown_food: 不认识“{{ target }}”，没法按它筛选，所以没有保存。{% if known %}是不是：{{ known | listing }}？{% endif %}可以换个常见的名字。
  age: 请写成“8 个月”或“3 岁”这样。
  too_many: 记忆最多 {{ limit }} 条，什么都没有改动。
