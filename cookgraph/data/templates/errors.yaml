foods_shape: >-
  {{ path }} 里{% if name %}“{{ name }}”{% endif %}的写法不对。每行应该像这样：
  沙姜粉: {is: [香料], from: [沙姜], may: [小麦], aka: [山奈粉]}
foods_reference: 食材表里“{{ name }}”引用了不存在的“{{ missing }}”。请改正 config/foods.yaml，或在里面加上它。
