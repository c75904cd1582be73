foods_shape: >-
  {{ path }} 里{% if name %}“{{ name }}”{% endif %}的写法不对。每行应该像这样：
  沙姜粉: {is: [香料], from: [沙姜], may: [小麦], aka: [山奈粉]}
foods_reference: 食材表里“{{ name }}”引用了不存在的“{{ missing }}”。请改正 config/foods.yaml，或在里面加上它。
damaged_build: 构建结果已损坏（{{ path }}）。运行 cookgraph build 重建即可，对话、记忆和自己添加的菜谱不受影响。
newer_build: "{{ path }} 是更新版本的 CookGraph 构建的。请升级，或运行 cookgraph build 重建。"
cannot_write: 写不了 {{ path }}（{{ cause }}）。请检查磁盘空间和权限；上一次的构建仍然可用。
nothing_to_build: 这些来源里没有读到任何菜谱，原来的构建保持不变。
aliases_shape: "{{ path }} 的写法不对。每行应该像这样：菜名: [别名一, 别名二]"
bad_id: "{{ name }} 必须是 1 到 {{ limit }} 个字符的文本。"
bad_minutes: max_minutes 必须是不小于 1 的数，或者 None。
one_of: "{{ name }} 只能是 {{ values | listing }} 之一。"
unreadable: 读不了 {{ path }}：{{ cause }}
twice: 第 {{ line }} 行的“{{ key }}”写了两次，请合成一处
settings:
  invalid: 设置有误：{{ cause }}
  misspelt: 设置有误：{{ name }} 应该写成 {{ meant }}
  unused: "{{ name }} 不是 CookGraph 的设置，没有用到。"
  dotenv: 读不了 .env（请存为 UTF-8）：{{ cause }}
  shape: "{{ path }} 应该由“名称: 值”组成"
turn_lost: 这条消息没能答完。请先看看对话里有没有它，没有的话再发一次。
