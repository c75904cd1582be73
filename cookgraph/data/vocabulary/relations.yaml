# What says nothing about how two dishes or foods relate.

# In most dishes, with all their kinds. Staples count too.
everyday_foods: 葱 姜 蒜 料酒 淀粉 味精 鸡精 食用油 酱油 糖
# No path leads through these, nor through the everyday foods or whatever else many dishes have.
hubs: food:调料 food:香料 food:酱料 food:复合调料 cuisine:家常菜 course:荤菜 course:素菜 course:蔬菜 scenario:油腻
# Sharing one of these does not make two dishes alike.
too_wide: food:烘焙原料 food:药材 food:蔬菜 food:肉类 food:主食 food:零食 food:饮料
