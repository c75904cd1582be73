# Foods that CookGraph does not know, and additions to those that it does. `cookgraph build` and
# `cookgraph add` name the unknown ones. Allergy checks follow is, from and may.
# An entry takes nothing away from a known food. A change takes effect at the next start.
#
#   is       what it is a kind of
#   from     what it is certainly made from
#   may      what it may contain
#   aka      its other names
#   en       its English names
#   section  its part of the shopping list
#
# Each name under is, from and may must be a known food, or one in this file. For example:

# 外婆秘制酱: {is: [酱料], from: [花生, 酱油], may: [芝麻], aka: [外婆酱]}
# 土豆: {aka: [地蛋蛋]}
