# What your household calls a dish: its exact name in the cookbook, then its other names.
# A change takes effect at the next start. For example:

# 西红柿炒鸡蛋: [红配黄, 宝宝最爱]
