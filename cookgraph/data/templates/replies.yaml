bad_action: 这个按钮已经失效了，请直接输入问题。
empty: 想问什么？可以说一道菜的名字，或者告诉我家里有什么食材。
too_long: 这条消息太长了（{{ length }} 个字），请缩短到 {{ limit }} 个字以内。
clarify:
  several: “{{ subject }}”有几种做法，你想看哪一种？
  unsure: 没有正好叫“{{ subject }}”的菜谱。你想找的是{{ "下面哪一道" if labels | length > 1 else "这一道吗" }}？
  proposed: 你说的是这道菜吗？
  which_dish: 你问的是哪道菜？告诉我菜名就行。
  which_kind: “{{ subject }}”的范围有点大，你想用哪一种？
  twofold: “{{ subject }}”可以是食材，也可以是一种做法。你想找哪一类？
  restriction: >-
    {% if subject %}我不认识“{{ subject }}”，不想漏掉这条忌口，所以先问一句：你指的是什么？可以换个常见的名字，
    也可以就按这几个字在菜谱里排除。{% else %}是对什么过敏，或者不吃什么？告诉我具体的食物，我再帮你筛选。{% endif %}
  position: 刚才只列了 {{ subject }} 道，你想看哪一道？
  no_list: 还没有列过菜，我不知道你指的是哪一道。告诉我菜名，或者先让我推荐几道。
  no_menu: 还没有定下要做哪些菜。告诉我菜名，或者先让我配一桌，比如“两菜一汤”。
  forget: 想让我忘掉哪一条？
  reading: 我没有把握你想问什么。是下面哪一种？
  stray: 我拿不准这是不是在问做饭或吃东西的事。如果是，选一项我接着答：
  impossible: “{{ subject }}”这个数我没法用，请换一个正常的人数或时间。
  gone: 这道菜已经不在菜谱库里了。
  rephrase: 这句话我没有把握理解对，能换个说法吗？比如说出菜名或食材。
described: 光凭描述，我认不准是哪一道菜。下面只是按其中的食材或菜名找的，不一定有你说的那道。
choices: |-
  {% for label in labels %}
  {{ loop.index }}. {{ label }}
  {% endfor %}
miss: >-
  {% if again %}菜谱里没有“{{ name }}”，所以这个问题我也答不了。{% else %}没有找到“{{ name }}”的菜谱，我不想拿别的菜来充数。{% endif %}
  {%- if near %}也许可以看看：{% endif %}
passage: |-
  {{ (passage.guide ~ (" · " ~ passage.heading if passage.heading else "")) | bold }} {{ mark }}

  {% for line in lines %}
  - {{ line }}
  {% endfor %}
web:
  found: |-
    菜谱里没有“{{ name }}”。下面是网页搜索的结果，没有经过核实{% if restricted %}，也没有按你的忌口筛选过{% endif %}：

    {% for hit, url, mark in rows %}
    {{ loop.index }}. [{{ hit.title }}]({{ url }})：{{ hit.snippet }} {{ mark }}
    {% endfor %}
  nothing: 网上也没有搜到“{{ name }}”的做法。
  unavailable: 菜谱里没有“{{ name }}”，网页搜索现在也用不了：{{ cause }}
  "off": 网页搜索没有开启
  query: "{{ name }} 做法"
