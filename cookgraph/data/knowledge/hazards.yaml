# What to do about each kind of hazard. Model-written; no clinician has reviewed it.
#   now: the first line comes first      call: when to get help      never: common mistakes
#   if: one line, shown above an ordinary answer when the hazard is uncertain; it names the danger itself
#   sources: pages whose opening text was read and supports the main advice, not every line or figure.
#     A few are news or general health sites. An entry with fewer than two counts as unchecked.
# Some Chinese sources advise inducing vomiting after a poisonous food. Poison centres advise against it, so no entry does,
# and no page seen to advise it is cited.

anaphylaxis:
  title: 严重过敏反应
  now:
    - 有医生开的肾上腺素笔，立即打在大腿外侧；有没有笔都马上打 120，说可能是过敏性休克或喉头水肿。5 分钟不见好再打一支。
    - 平躺、抬高双腿；喘不上气就伸腿坐着；孕妇向左侧躺，呕吐或昏迷的侧躺。
    - 叫不醒又没有正常呼吸，立即做心肺复苏。
  call: 嘴脸或喉咙肿、喘、头晕、全身风团，有一样就打 120，好转也要去医院。误吃了过敏食物还没症状：停吃，备好药，有人陪着，马上问医生。
  never: 不要站起来走动，不要催吐，不要指望抗过敏药片救急。
  if: 如果吃完嘴脸肿、喘不上气或头晕，可能是严重过敏、过敏性休克，马上打 120，有肾上腺素笔先打。
  sources:
    - {name: "Anaphylaxis UK, What to do in an emergency", url: "http://anaphylaxis.org.uk/what-to-do-in-an-emergency/"}
    - {name: "Bridgewater Surgeries (NHS), Adrenaline auto-injectors", url: "https://www.bridgewatersurgeries.nhs.uk/2023/07/17/adrenaline-auto-injectors/"}

rash:
  title: 吃完起疹子、发痒
  now:
    - 马上停吃，漱口，记下吃了什么，这可能是食物过敏引起的荨麻疹。
    - 只有几处疹子或轻微发痒，可以冷敷，按说明书吃西替利嗪等抗组胺药；婴幼儿和孕妇先问医生。
    - 接下来几小时要有人陪着，过敏可能突然加重。
  call: 疹子遍布全身，或嘴唇喉咙肿、喘、呕吐、头晕，马上打 120，有肾上腺素笔先打。疹子不退或反复，去看过敏科。
  never: 不要再吃一口试试，不要喝酒、洗热水澡。
  if: 如果吃完起了疹子，可能是食物过敏，先停吃并观察，一旦嘴肿、喘或头晕就打 120。
  sources:
    - {name: "FARE, Treating mild or moderate allergic reactions", url: "https://www.foodallergy.org/life-with-food-allergies/newly-diagnosed/treating-allergic-reactions-to-food/treating-mild-or"}
    - {name: "NHS Scotland, Mild to moderate allergic reactions", url: "https://rightdecisions.scot.nhs.uk/school-allergy-care/all-about-allergies/understanding-allergy/mild-moderate-allergic-reactions"}

choking:
  title: 噎住、气道梗阻
  now:
    - 能咳就用力咳；咳不出、发不出声，几分钟就会窒息，马上急救，同时开免提打 120。
    - 1 岁以上：前倾，掌根拍肩胛间 5 下；再从背后抱住，拳抵肚脐上方向内上冲击 5 下（海姆立克），交替做。孕妇改冲击胸骨；独自一人用椅背顶上腹。
    - 不满 1 岁：趴在前臂上，托下巴、头放低，拍背 5 下，翻身压胸口正中 5 下，交替做。
    - 没反应了：放平，做心肺复苏，看得见的异物才取出。
  call: 做过冲击，或之后仍咳喘、咽不下，都要去急诊。
  never: 不要伸手盲抠、灌水、倒提，不要压婴儿和孕妇的肚子。
  if: 如果噎得发不出声，几分钟就会窒息，马上拍背、做海姆立克急救（不满 1 岁改压胸）并打 120。
  sources:
    - {name: "MedlinePlus, Choking first aid: adult or child over 1 year", url: "https://medlineplus.gov/ency/presentations/100222_3.htm"}
    - {name: "kidcentral tn (after the American College of Emergency Physicians), Choking infant", url: "http://kidcentraltn.com/content/kidcentral/health/safety/choking-infant.html"}

bone:
  title: 鱼刺、骨头卡喉
  now:
    - 马上停止吃喝，吐掉嘴里的东西，轻咳几下。
    - 张嘴就能看清的浅刺，可以请人用干净镊子夹出；看不见、夹不到，或卡的是小孩，直接去耳鼻喉科或急诊。
  call: 吞咽仍然痛，当天就医。脖子深处或胸口痛、咽不下口水、发烧，马上去急诊；呼吸困难或吐血，打 120；发不出声就是气道堵了，立即拍背、做海姆立克急救。
  never: 不要喝醋，不要吞饭团、馒头，不要用手抠：醋化不了刺，硬吞可能扎穿食管。
  if: 如果是鱼刺卡住了，别喝醋、别吞饭，硬吞可能扎穿食管，咳不出来就去耳鼻喉科。
  sources:
    - {name: "香港港安医院，Fish bone stuck in throat", url: "https://www.hkah.org.hk/en/health-guides/fish-bone-stuck-in-throat"}
    - {name: "Taipei Times, A hospital doctor on bones stuck in the throat", url: "http://www.taipeitimes.com/News/taiwan/archives/2017/02/25/2003665679"}

swallowed_object:
  title: 误吞电池、磁铁或尖锐物
  now:
    - 马上去急诊，没症状、只是怀疑也要去，带上同样的东西或包装。
    - 纽扣电池 2 小时就能严重烧伤食管；磁铁、枣核、牙签、玻璃可能造成穿孔。
    - 仅限纽扣电池：满 1 岁、能吞咽、吞下不到 12 小时，路上可每 10 分钟喂 10 毫升蜂蜜，最多 6 次，别为此耽搁。
  call: 呼吸困难、流口水、胸腹痛或吐血，打 120；发不出声按噎住急救。
  never: 不要催吐，不要吃韭菜、泻药或等它排出，别的都先不要吃喝。
  if: 如果吞了电池、磁铁或尖东西，可能烧伤食管或造成肠胃穿孔，别催吐，马上去急诊。
  sources:
    - {name: "Montreal Children's Hospital, Swallowed button batteries", url: "https://montrealchildrenshospital.ca/button-batteries/"}
    - {name: "Healthwise, Disc batteries, magnets, and lead", url: "https://www.healthplan.org/healthwise-knowledgebase/articles/disc-batteries-magnets-and-lead"}

chemical:
  title: 误服化学品或药物过量
  now:
    - 已经吞下就马上打 120，说清是什么、多少、几点吞的，带上包装。
    - 吐掉嘴里剩的，清醒的人漱口后吐出；昏睡的侧躺，叫不醒又没有正常呼吸就做心肺复苏。
    - 火碱、洁厕灵会腐蚀食管，吐出来会再烧一遍。沾到皮肤或眼睛，脱掉衣物，用流水冲 20 分钟。
    - 混进清洁剂、火碱、干燥剂、农药或桐油的饭菜不能吃，整份扔掉；分不清是不是桐油的油也一样，加热去不了毒。
  call: 农药、鼠药和过量的药可能很久才出现中毒症状，没症状也要立即就医。
  never: 不要催吐，不要用醋或碱中和；除非医生让喝，不要灌水或牛奶。
  if: 如果误吞了清洁剂、农药或过量的药，可能中毒或腐蚀食管，别催吐，马上打 120。
  sources:
    - {name: "New Zealand National Poisons Centre, First aid", url: "https://poisons.co.nz/first-aid/"}
    - {name: "MSD Manual, Overview of poisoning", url: "https://www.msdmanuals.com/en-nz/home/quick-facts-injuries-and-poisoning/poisoning/overview-of-poisoning"}
    - {name: "一起误用桐油做菜的中毒报告（期刊摘录）", url: "https://www.ppdoc.com/periodical/d72ee234bb6d2e9b591da4170df8d493.html"}

burn:
  title: 烫伤、烧伤
  now:
    - 马上用流动的凉水冲 20 分钟，免得余热伤到深层皮肤；身上其他地方注意保暖。
    - 边冲边取下戒指和伤处的衣物，粘住的不要扯。
    - 冲完用保鲜膜或干净不掉毛的布松松盖上，脸上别盖保鲜膜。
  call: 起大泡、掉皮、发白发焦，伤在脸、手、关节或会阴，或伤的是小孩、老人，马上去急诊。面积大过伤者手掌，或烫到喉咙、呼吸不畅，打 120。
  never: 不要冰敷，不要涂牙膏、酱油或油，不要挑破水泡。
  if: 如果是烫伤或烧伤，先用流动的凉水冲 20 分钟，起泡或掉皮就去医院。
  sources:
    - {name: "North Bristol NHS Trust, First aid for burns", url: "https://www.nbt.nhs.uk/our-services/a-z-services/burns/first-aid-burns"}
    - {name: "Kent Fire and Rescue Service, First aid for burns and scalds", url: "https://www.kent.fire-uk.org/a-z/first-aid-burns-and-scalds-0"}

cut:
  title: 割伤、出血
  now:
    - 马上用干净的布用力按住伤口 10 分钟，中途别掀开，血渗透了就加一层接着按。
    - 止血后用自来水冲净再包好。扎着东西时别拔，按它的两边。
    - 断指用湿纱布包好装袋，隔着袋子放进冰水，随人送医。
  call: 血往外喷、流得很多或按不住，可能失血性休克，继续按并打 120，听指挥上止血带。伤口深、裂开、很脏，手指发麻或动不了，马上去急诊，问要不要打破伤风针；之后红肿流脓也要就医。
  never: 不要撒面粉、烟灰，不要用细绳或皮筋勒手指。
  if: 如果是割伤出血，先用干净的布按住 10 分钟，止不住有失血危险，马上打 120。
  sources:
    - {name: "HealthInfo New Zealand, First aid for cuts, scrapes and wounds", url: "https://www.healthinfo.org.nz/First-aid-for-cuts-scrapes-wounds_2.htm"}
    - {name: "BayCare, What to know about cuts", url: "https://www.baycare.org/health-library/what-to-know-about-cuts"}

puncture:
  title: 被鱼虾蟹扎伤
  now:
    - 马上用流动的水和肥皂彻底洗伤口，夹掉浅处的刺，涂碘伏后盖好。
    - 被毒鱼刺伤、剧痛：用不超过 45℃、好手试过不烫的热水泡着止痛，并去急诊。
    - 伤口再小也可能感染创伤弧菌，一两天就能危及生命，这几天要勤看。
  call: 红肿扩散、剧痛、起血泡或发烧，马上去急诊，说明被水产扎过。有肝病、糖尿病、免疫力差，或扎得深、断刺在里面、被毒鱼刺伤，现在就去，并问破伤风针。头晕或喘，打 120。
  never: 不要用嘴吸，不要让伤口再碰生水产和海水。
  if: 如果被鱼虾蟹扎了，可能感染创伤弧菌，先用肥皂和流水洗净，红肿加重或发烧马上去急诊。
  sources:
    - {name: "Mississippi State Department of Health, Vibrio", url: "https://www.msdh.ms.gov/msdhsite/index.cfm/14,0,345,html"}
    - {name: "Louisiana Department of Health, Vibrio vulnificus advisory", url: "https://ldh.la.gov/page/public-health-advisory-out-on-the-water"}
    - {name: "Poison Center Tampa, Stingrays, catfish and other venomous fish", url: "https://www.poisoncentertampa.org/poison-topics/venomous-critters/aquatic-vertebrates/"}

eye:
  title: 东西进了眼睛
  now:
    - 溅进热油、辣椒或清洁剂：马上撑开眼皮，用流动的清水轻轻冲洗 20 分钟，伤眼在下，边冲边摘隐形眼镜。冲晚了会烧伤角膜。生石灰干燥剂先快速拂掉干粉再冲。
    - 碎片扎进或划破了眼球：不冲、不拔、不压，用纸杯罩住，马上去急诊。
  call: 清洁剂、碱或热油入眼，冲完立即去眼科急诊，带上包装。辣椒或碎屑冲完仍痛、怕光、看不清，也要马上就医。
  never: 不要揉眼，不要用醋、牛奶中和，不要自己滴眼药水。
  if: 如果有东西溅进眼睛，可能烧伤角膜，别揉，马上用清水冲 20 分钟；扎进去的别碰，直接去急诊。
  sources:
    - {name: "Poison Control, Splashed something in your eye?", url: "https://www.poison.org/tips/splashed-something-in-your-eye"}
    - {name: "BayCare, First aid for an eye that's cut or punctured", url: "https://baycare.org/health-library/first-aid-for-an-eye-thats-cut-punctured"}

fire:
  title: 油锅或厨房起火
  now:
    - 火只在锅里：关火，把锅盖从侧面平推盖严，凉透前别掀。
    - 烤箱、微波炉起火：别开门，断电。燃气起火：能安全够到就关阀；关不了就撤，只灭火不断气可能爆炸。
    - 火烧到锅外、烟大或没把握：所有人马上撤，随手关门。身上着火就倒地打滚。
  call: 撤到屋外打 119。有人烧伤或呛了烟，打 120，烧伤处用凉水冲 20 分钟。
  never: 不要往油火或带电的电器上泼水，不要撒面粉，不要端着火的锅，不要坐电梯或回去拿东西。
  if: 如果油锅着火了，关火盖锅盖，千万别泼水，泼水会爆燃、酿成火灾；灭不了就撤出去打 119。
  sources:
    - {name: "Fort Wainwright Fire Department, Grease fires in the kitchen", url: "https://www.dvidshub.net/video/815687/fire-prevention-week-grease-fires-kitchen"}
    - {name: "Athabasca County Emergency Services, Grease fires", url: "https://athabascacounty.com/fire-safety-tip-grease-fires/"}

gas_leak:
  title: 燃气泄漏
  now:
    - 别碰任何电器开关，马上关燃气阀门，轻轻打开门窗，所有人到屋外去，一点火花就可能引起爆炸。
    - 气味很重或已经头晕，什么都别管，先出去。手机也到屋外再用。
  call: 到室外安全的地方打燃气公司抢修电话；气味重或关不住，打 119；有人头晕、恶心或昏迷，打 120。检修好之前不要回去。
  never: 不要点火，不要开关灯、油烟机和排风扇，不要拔插头、按门铃，不要用明火找漏点。
  if: 如果闻到燃气味，可能是燃气泄漏，遇火花会爆炸，别点火、别动电器开关，关阀开窗，到屋外再打 119。
  sources:
    - {name: "深圳市住房和建设局，燃气安全问答", url: "https://zjj.sz.gov.cn/hdjl/ywzs/rqjgl/content/post_8551270.html"}
    - {name: "北京晚报，燃气泄漏后别在附近打电话", url: "https://kunming.cn/news/c/2021-06-15/13257838.shtml"}

fumes:
  title: 一氧化碳或氯气中毒
  now:
    - 所有人马上到室外，来得及就顺手关火、开门窗。
    - 屋里烧炭、关窗用炉子或燃气热水器，会积聚闻不到的一氧化碳；84 消毒液混洁厕灵会放出氯气，都能致命。
    - 自己安全时才把昏迷的人移到室外侧躺，没有正常呼吸就做心肺复苏。眼睛刺痛用清水冲。
  call: 头痛、头晕、恶心、呛咳或胸闷，马上打 120，好转也要就医。有人困在里面，打 119。
  never: 不要在屋里躺着缓一缓，不要冒险进去救人。别在室内烧炭，别混用清洁剂。
  if: 如果在烧炭、烧炉子或混用清洁剂的屋里，可能一氧化碳或氯气中毒，马上到室外，头晕胸闷就打 120。
  sources:
    - {name: "CDC, Carbon monoxide", url: "https://www.cdc.gov/nceh/multimedia/infographics/carbon_monoxide.html"}
    - {name: "North Carolina Poison Control, Carbon monoxide", url: "https://ncpoisoncontrol.org/types-of-poisons/common-poisons-at-home-and-work/carbon-monoxide"}
    - {name: "New Zealand National Poisons Centre, First aid", url: "https://poisons.co.nz/first-aid/"}

electric:
  title: 触电、电器打火
  now:
    - 先拉下总电闸，断电前不要碰人和电器。
    - 断不了电，就站在干燥处，用干木棍把电线挑开。
    - 断电后，人叫不醒又没有正常呼吸，是心脏骤停，立即打 120 并做心肺复苏。打火、漏电的电器修好前别再用。
  call: 昏迷过、心慌、胸痛、抽搐或有烧伤，打 120。看着没事也可能心律失常，应尽快就医，孕妇和小孩尤其要去。起火冒烟，撤出去打 119。
  never: 不要徒手拉人，不要用湿手拔插头，不要往电器上泼水。
  if: 如果有人触电或电器打火，可能心脏骤停或起火，先拉总闸再靠近，人不舒服就打 120。
  sources:
    - {name: "Mayo Clinic, Electrical shock: first aid", url: "http://www.mayoclinic.com/health/first-aid-electrical-shock/FA00051/METHOD=print"}
    - {name: "CommonSpirit Health, Electrical burns", url: "https://www.commonspirit.org/conditions-treatments/electrical-burns"}

pressure_cooker:
  title: 高压锅堵塞、打不开
  now:
    - 马上关火或断电，人都离开厨房，让锅自己凉透。带压开盖或继续加热可能爆炸。
    - 浮子落下、确认没有压力才能开盖；阀堵了时不冒气不代表没压力。凉透还打不开，找售后。
    - 再用前洗通排气孔。食物别超过三分之二，粥和豆类别超过一半。
  call: 被烫到先用凉水冲 20 分钟，起大泡或烫到脸去急诊；锅炸了伤到人，打 120。
  never: 不要硬拧、撬盖或摇晃，不要趁热捅排气孔、拔限压阀，脸别凑到锅上方。
  if: 如果高压锅堵了或打不开，硬开或继续加热可能爆炸，先关火走远，等它凉透。
  sources:
    - {name: "Chowhound, Beware when opening a pressure cooker", url: "https://www.chowhound.com/1930953/beware-opening-pressure-cooker/"}
    - {name: "KitchPrep, Pressure cooker safety guide", url: "https://kitchprep.com/pressure-cooker-safety-guide"}

poisoning:
  title: 吃完呕吐、腹泻
  now:
    - 停吃可疑的食物，少量多次喝口服补液盐或水；婴儿照常喂奶。
    - 这可能是食物中毒或急性胃肠炎，要防脱水。留一点食物样本，问问同吃的人。
  call: 呕血、便血、高烧、剧烈腹痛、喝水就吐、尿很少或两天不见好，马上就医；婴幼儿、孕妇、老人、慢性病人尽早去。吃过野蘑菇、久泡木耳，或胸痛冒冷汗、全身风团、看东西重影、嘴麻、呼吸困难、神志不清，打 120。
  never: 不要催吐，不要自己吃抗生素；小孩以及发烧、便血的人不要自己用止泻药。
  if: 如果吃完又吐又拉，可能是食物中毒，少量多次补水防脱水，便血、高烧或喝不进水就去医院。
  sources:
    - {name: "NHS, Food poisoning", url: "https://www.heronkm.nhs.uk/pidd/publicationdetails.aspx?m=-1&formatid=9858"}
    - {name: "Sengkang General Hospital, Gastroenteritis and food poisoning", url: "https://skh.com.sg/patient-care/conditions-treatments/gastroenteritis-food-poisoning/symptoms"}

botulism:
  title: 肉毒中毒
  now:
    - 马上打 120。看东西重影、眼皮下垂、吞咽或说话困难，可能是肉毒中毒，也可能是中风，都不能等。
    - 肉毒毒素会让呼吸肌麻痹，抗毒素越早用越好。
    - 告诉医生近十天吃过的自制臭豆腐、豆酱、罐头、风干肉或真空熟食，剩的密封带上。
  call: 症状多在吃后 12 到 36 小时出现。同吃的人没症状也要就医；叫不醒又没有正常呼吸，立即做心肺复苏。
  never: 不要再喂水喂饭，不要尝剩下的食物，不要自己开车。
  if: 如果看东西重影、眼皮下垂或吞咽困难，可能是肉毒中毒或中风，马上打 120。
  sources:
    - {name: "Illinois Poison Center, Botulinum", url: "https://illinoispoisoncenter.org/health-safety/food-poisoning/botulinum"}
    - {name: "Maine CDC, Botulism", url: "https://www.maine.gov/dhhs/mecdc/infectious-disease/epi/disease/botulism.shtml"}

nitrite:
  title: 亚硝酸盐中毒
  now:
    - 不要再吃；嘴唇、指甲发青发紫，马上打 120。
    - 亚硝酸盐让血液带不了氧（高铁血红蛋白血症），婴儿尤其危险，加热去不掉。误把它当盐放的菜全部扔掉。
    - 自家腌菜头两周含量最高，腌足 20 天以上再吃，天冷要一个月。
  call: 吃后多在 10 分钟到 3 小时发作。头晕、心慌、气短，或误吃了硝盐，都要立即去急诊，带上食物样本，医院有解毒药亚甲蓝。
  never: 不要在家等它好转，不要靠维生素 C 解毒，家里不要存放亚硝酸盐。
  if: 如果吃了腌菜或卤肉后嘴唇发紫，可能是亚硝酸盐中毒，马上打 120；腌菜要腌足 20 天再吃。
  sources:
    - {name: "CDC MMWR, Methemoglobinemia following unintentional ingestion of sodium nitrite", url: "https://www.cdc.gov/MMWR/preview/mmwrhtml/mm5129a2.htm"}
    - {name: "天天要闻，宁波李惠利医院的腌菜中毒病例与提醒", url: "https://daydaynews.cc/zh-hk/regimen/4008005.html"}

muscle_pain:
  title: 吃小龙虾后肌肉痛
  now:
    - 停吃，马上去急诊，告诉医生吃过小龙虾或别的水产。
    - 吃后 24 小时内肌肉酸痛、没力气，可能是横纹肌溶解（哈夫病），拖久了会肾衰竭，要查肌酸激酶和肾功能。
    - 不吐、尿量正常的话，路上可以喝些水。
  call: 尿像浓茶或酱油、尿很少、胸闷或走不动，打 120。留好剩菜，提醒同吃的人。
  never: 不要睡一觉再说，不要运动、喝酒，不要自己吃布洛芬等止痛药。
  if: 如果吃完小龙虾浑身酸痛或尿色变深，可能是横纹肌溶解，会伤肾，马上去急诊。
  sources:
    - {name: "Biomedical and Environmental Sciences, The emergence, epidemiology, and etiology of Haff disease", url: "https://www.besjournal.com/en/article/doi/10.3967/bes2019.096"}
    - {name: "Frontiers in Nutrition (Wuhan CDC), Crayfish-related rhabdomyolysis", url: "https://frontiersin.org/articles/10.3389/fnut.2024.1333888/full"}

low_sugar:
  title: 低血糖
  now:
    - 人清醒、能吞咽：不必等测血糖，马上吃 15 克糖，如葡萄糖片、150 毫升果汁或含糖可乐。吃阿卡波糖的人首选葡萄糖，没有就用蜂蜜或果汁。
    - 15 分钟后测血糖，不高于 3.9 毫摩尔每升或仍难受，再吃一次；好转后吃点主食。
    - 神志不清或抽搐：侧躺，打 120，有胰高血糖素就用。
    - 孩子空腹吃了大量荔枝也会低血糖（荔枝病），出冷汗、没精神要马上送医，清醒、能吞咽才先给糖水。
  call: 吃两次糖还不好，或有胸痛，打 120。吃格列美脲等磺脲类药或用长效胰岛素的，缓过来也容易再犯，要去急诊；其他人当天联系医生。
  never: 不要给神志不清的人喂任何东西，不要这时打胰岛素、吃降糖药或开车。
  if: 如果用降糖药的人出汗、手抖，可能是低血糖，清醒就马上吃糖，叫不醒就别喂，打 120。
  sources:
    - {name: "American Diabetes Association, Treatment for low blood glucose", url: "https://professionaleducation.diabetes.org/AssetListing/Insulin-Management-and-Strategies-20624/Treatment-for-Low-Blood-Glucose-40762"}
    - {name: "WebMD, Emergency care for low blood sugar", url: "https://www.webmd.com/diabetes/emergency-care-for-low-blood-sugar-for-people-who-are-not-taking-insulin-injections"}
    - {name: "东莞市麻涌镇，猛吃荔枝易得荔枝病", url: "http://www.dg.gov.cn/machong/jjmc/msxw/content/post_4398008.html"}

drunk:
  title: 酒后叫不醒
  now:
    - 马上打 120，这可能是急性酒精中毒。
    - 让他侧躺、嘴朝下，松开衣领，盖上衣被，防止呕吐物堵住气道。
    - 一直守着看呼吸，没有正常呼吸就做心肺复苏。
  call: 很难叫醒、呼吸慢或不规则、皮肤湿冷发青、抽搐，有一样就打 120。说清喝了多少，有没有吃药、摔到头。
  never: 不要让他独自睡或仰躺，不要催吐、冲冷水，不要灌浓茶、咖啡或醒酒汤。
  if: 如果有人酒后叫不醒，可能是酒精中毒，呕吐还会窒息，让他侧躺，马上打 120。
  sources:
    - {name: "University of Kansas, Alcohol poisoning", url: "https://buddy.ku.edu/alcohol-poisoning"}
    - {name: "UC Santa Cruz, Alcohol poisoning", url: "https://caps.ucsc.edu/counseling/aod/alcohol-poisoning.html"}

collapse:
  title: 胸痛、中风、抽搐或昏倒
  now:
    - 马上打 120，开免提听指挥，记下发病时间。
    - 叫不醒又没有正常呼吸是心脏骤停：做心肺复苏，按胸口正中，成人按下 5 到 6 厘米，每分钟 100 到 120 次，叫人取 AED。呼吸正常就侧躺。
    - 胸痛可能是心梗：坐下别动，问 120 要不要嚼阿司匹林。嘴歪、一侧无力、说话不清可能是中风：躺好等车。
    - 抽搐：挪开硬物，护住头，停下后侧躺。
  call: 症状自己消失了也要去急诊，不要自己开车。
  never: 不要喂水，不要擅自喂阿司匹林或降压药，不要掐人中、硬按住人或往嘴里塞东西。
  if: 如果有人胸痛、嘴歪、抽搐或叫不醒，可能是心梗、中风或心脏骤停，马上打 120。
  sources:
    - {name: "Australian Red Cross, First aid for someone who needs CPR", url: "https://www.redcross.org.au/get-involved/learn/first-aid/first-aid-guides/first-aid-basics/first-aid-for-someone-who-needs-cpr"}
    - {name: "Healthline, Dos and don'ts when someone has a stroke", url: "https://www.healthline.com/health/stroke-treatment-and-timing/dos-and-donts"}
    - {name: "A.D.A.M., Heart attack first aid", url: "http://www.healthcentral.com/encyclopedia/adam/heart-attack-first-aid-4006439/treatment/"}

wild_mushroom:
  title: 野生蘑菇中毒
  now:
    - 自己采的、不认识的蘑菇不要吃，扔掉；已经吃了，没症状也马上去急诊。
    - 毒蘑菇凭外表认不出，鹅膏毒素煮不坏，会造成肝衰竭。
    - 见手青没熟透会中毒致幻，做熟也不保险，吃了夹生的也要就医。
  call: 呕吐、腹泻、头晕或有幻觉，打 120，带上剩的蘑菇或照片，同吃的人一起去。症状可能 6 小时后才来，吐泻好转可能是假愈期，仍要就医。
  never: 不要信大蒜、银针试毒或拍照识别，不要配酒，不要自行催吐。
  if: 如果是自己采的或不认识的蘑菇，别吃，毒蘑菇中毒能致命；已经吃了就带上样本去急诊。
  sources:
    - {name: "澳门食品安全资讯，Do not consume wild mushrooms", url: "https://www.foodsafety.gov.mo/e/science/detail/d0e9947d-a693-4281-bef9-bcec8368f053"}
    - {name: "Florida Poison Information Center Tampa, Wild mushrooms", url: "https://www.poisoncentertampa.org/poison-topics/substances-of-abuse/wild-mushrooms/"}

wild_plant:
  title: 有毒野菜、草乌和药酒
  now:
    - 不认识的野菜、球茎、树根和自泡药酒，不要吃喝；已经下肚就马上去急诊。
    - 草乌、川乌、附子含乌头碱，几毫克就能引起致命的心律失常，久炖、泡酒都不保险。断肠草、毒芹、水仙也常被误认成能吃的。
  call: 口舌或手脚发麻、心慌、呕吐、抽搐，马上打 120，带上植物或酒的样本，同吃的人一起去。叫不醒又没有正常呼吸就做心肺复苏。
  never: 不要尝一口试毒，不要靠绿豆汤解毒，不要自行催吐。
  if: 如果是不认识的野菜，或草乌、附子和自泡药酒，别入口，可能有乌头碱等剧毒；吃后嘴麻心慌是中毒，马上打 120。
  sources:
    - {name: "澳门食品安全资讯，Do not pick wild plants for consumption", url: "https://www.foodsafety.gov.mo/e/science/detail/c221adeb-7fa1-4938-b35c-9a21b971566f"}
    - {name: "香港卫生防护中心，Gelsemine poisoning after consumption of a wild plant", url: "https://hanweb.kanhan.com/TuniS/www.info.gov.hk/gia/general/202212/14/P2022121400504.htm"}
    - {name: "玉溪市食品安全委员会办公室（Foodmate 转载），Risks of eating Aconitum plants", url: "https://www.foodmatenet.com/tag/cao-wu/"}

soaked_fungus:
  title: 木耳、银耳泡太久
  now:
    - 室温泡了 4 小时以上或过夜，或发黏、有异味的，不要吃，扔掉。
    - 里面可能有米酵菌酸，闻不出、洗不掉、煮不坏，没有解毒药，能致命。
    - 用干净的冷水现泡现做，1 到 2 小时就够；要泡更久就全程冷藏，24 小时内做熟吃完。
  call: 吃了泡过夜或变质的，没症状也马上去急诊，带上样本，说明担心米酵菌酸中毒。恶心、呕吐、腹痛或头晕，马上打 120，同吃的人一起去。
  never: 不要焯水或高压煮后接着吃，不要当普通肠胃炎在家扛。
  if: 如果木耳或银耳在室温下泡过了夜，别吃，米酵菌酸中毒能致命；吃后不舒服马上打 120。
  sources:
    - {name: "香港食物安全中心，Black fungus soaked improperly may produce toxic bongkrekic acid", url: "https://www.cfs.gov.hk/english/multimedia/multimedia_pub/multimedia_pub_fsf_158_04.html"}
    - {name: "广东省市场监督管理局木耳消费提醒（羊城晚报报道，第三方网站转载）", url: "http://www.gdmsci.cn/kepu/ukJ60KpXRvC1.html"}
    - {name: "Study of bongkrekic acid outbreaks in China, 2010–2020 (PubMed Central)", url: "https://pmc.ncbi.nlm.nih.gov/articles/PMC9833544"}

soured_grain:
  title: 酸汤子、久放的湿米粉和凉皮
  now:
    - 自制的酸汤子、发酵玉米面，以及常温久放的湿米粉、河粉、凉皮，不要吃，扔掉。
    - 它们可能产生米酵菌酸，没有异味也可能有毒，煮不坏，没有解毒药，能致命。
    - 湿粉和凉皮买回就冷藏，当天吃完。
  call: 已经吃了，没症状也马上去急诊，带上样本，说明担心米酵菌酸中毒。多在半小时到 12 小时发作，恶心、呕吐、腹痛或头晕，马上打 120，同吃的人一起去。
  never: 不要加热后接着吃，不要在家做长时间发酵的玉米面。
  if: 如果是酸汤子或常温久放的湿米粉、凉皮，别吃，米酵菌酸中毒能致命；吃后不舒服马上打 120。
  sources:
    - {name: "香港食物安全中心，Bongkrekic acid in black fungus and fermented corn", url: "https://www.cfs.gov.hk/english/multimedia/multimedia_pub/multimedia_pub_fsf_158_04.html"}
    - {name: "国家卫生健康委（上海市长宁区政府转载），Avoid foods of fermented rice and flour", url: "http://english.shcn.gov.cn/art/2020/10/30/art_1140_567572.html"}

raw_beans:
  title: 四季豆、扁豆没熟透
  now:
    - 没熟透的不要吃，回锅煮透。里面的皂苷和植物血凝素会引起中毒。
    - 水开后煮或加盖焖 15 分钟以上，直到变软、没有生绿色和豆腥味。
    - 干芸豆先泡 5 小时以上，换水后大火滚煮至少 10 分钟，再炖到软烂。
  call: 吃后多在 1 到 5 小时恶心、呕吐、腹泻。有症状就少量多次补水并就医，带上剩菜；小孩、老人尽早去。呕血、呼吸困难或神志不清，打 120。
  never: 不要图脆只焯一下或快炒，不要只用慢炖锅低温焖生豆。
  if: 如果四季豆或扁豆还夹生，皂苷和植物血凝素会引起中毒，别吃，再焖煮 15 分钟；吃后呕吐要就医。
  sources:
    - {name: "香港食物安全中心，Natural toxins in raw or undercooked beans", url: "https://www.cfs.gov.hk/english/multimedia/multimedia_pub/multimedia_pub_fsf_139_04.html"}
    - {name: "海南省市场监督管理局，四季豆食用安全消费提示", url: "https://amr.hainan.gov.cn/zw/xfts/202502/t20250211_3814832.html"}

raw_soymilk:
  title: 豆浆没煮透
  now:
    - 没煮透的不要喝，回锅再煮。生豆浆里的皂苷和胰蛋白酶抑制剂会引起中毒。
    - 八九十度就会涌起泡沫，这是假沸。转小火，等真正滚开后再煮 5 到 10 分钟，到泡沫消失、没有豆腥味。
  call: 喝后多在 1 小时内恶心、呕吐、腹泻，先少量多次补水。吐泻不止、头晕，或喝的是小孩、孕妇、老人，尽快就医，带上样本；喘或神志不清，打 120。
  never: 不要一冒泡就关火，不要用开水冲生豆浆代替煮。
  if: 如果豆浆只是刚冒泡，那是假沸，喝了会皂苷中毒，要滚开后再煮 5 到 10 分钟。
  sources:
    - {name: "香港食物安全中心，Natural toxins in food plants", url: "https://cfs.gov.hk/english/multimedia/multimedia_pub/multimedia_pub_fse_201501.html"}
    - {name: "东方网食药科普站，豆浆要加热至泡沫消失才能喝", url: "http://shfda.eastday.com/eastday/n952776/n1101608/n1101609/u1ai21040550.html"}

green_potato:
  title: 土豆发芽、变绿
  now:
    - 发芽、变绿或发苦的，不要吃，整个扔掉。
    - 它们含较多龙葵素（茄碱），吃了会中毒，煮、炒都去不掉。
    - 挖芽、削皮只能去掉一部分，不保险，小孩和孕妇尤其别吃。
  call: 吃后喉咙发麻发痒、呕吐、腹泻或头晕，尽快就医，带上剩的土豆；呼吸困难、抽搐或神志不清，打 120。
  never: 不要指望加醋或多煮一会儿去毒，吃着发苦发麻不要咽。
  if: 如果土豆变绿或发了芽，扔掉别吃，龙葵素会引起中毒，煮不掉。
  sources:
    - {name: "香港食物安全中心，Natural toxins", url: "https://www.cfs.gov.hk/english/consumer_zone/food_poisoning/natural_toxins.html"}
    - {name: "Missouri Poison Center, Green potatoes and potato sprouts", url: "https://missouripoisoncenter.org/green-potatoes-potato-sprouts/"}

bitter_gourd:
  title: 瓠瓜、西葫芦等发苦
  now:
    - 发苦就吐掉，不要吃，整个瓜连同一锅菜都扔掉。
    - 瓠瓜、西葫芦、丝瓜、南瓜发苦，说明葫芦素多，有毒，加热去不掉。苦瓜本来的苦味不在此列。
    - 下锅前切一小片舔一下，不苦再做。
  call: 吃后几分钟到几小时可能腹痛、呕吐、腹泻，有症状或吃得多就马上就医，带上样本；呕血、便血或头晕站不住，打 120。
  never: 不要加糖盖住苦味，不要当成败火的东西吃或榨汁喝。
  if: 如果瓠瓜、西葫芦、丝瓜或南瓜发苦，可能引起葫芦素中毒，整锅扔掉；吃后吐泻马上就医。
  sources:
    - {name: "香港食物安全中心，Bitterness in angled loofah and other cucurbits", url: "https://www.cfs.gov.hk/english/multimedia/multimedia_pub/multimedia_pub_fsf_172_04.html"}
    - {name: "Indian Journal of Medical Research, Health effects of bitter bottle gourd juice", url: "https://ijmr.org.in/?p=4503"}

dead_seafood:
  title: 死蟹、死鳝和不新鲜的鱼
  now:
    - 下锅前已经死了的河蟹、黄鳝、甲鱼、小龙虾和贝类，不要吃，扔掉；不新鲜的鲐鱼、金枪鱼等青皮红肉鱼也一样。
    - 它们死后细菌繁殖很快，还可能积累组胺，煮熟也去不掉。
    - 河鲜和贝类买活的现做，海鱼全程冷藏或冷冻。正规厂家的速冻品不在此列。
  call: 吃后脸红、头痛、心慌、起疹或吐泻，可能是组胺中毒，尽快就医，带上样本；喘不上气、喉咙肿或快晕倒，打 120。
  never: 不要靠重口味、白酒或久煮补救，不要把死蟹冻起来再吃。
  if: 如果河蟹、黄鳝、甲鱼或贝类下锅前就死了，细菌和组胺会引起中毒，扔掉别吃；吃后不舒服要就医。
  sources:
    - {name: "香港食物安全中心，Safety tips for consuming hairy crabs", url: "https://www.cfs.gov.hk/english/whatsnew/whatsnew_sfst/whatsnew_sfst_Hairy_crab_2009.html"}
    - {name: "Food Safety Information Council, Scombroid poisoning", url: "https://foodsafety.asn.au/?p=5536"}

red_cane:
  title: 红心甘蔗
  now:
    - 不要吃，整根扔掉，榨出的汁也不要喝。
    - 芯发红发褐、有霉味或酒糟味的甘蔗，可能含节菱孢霉产生的 3-硝基丙酸，会损伤大脑，加热去不掉，没有解毒药，对孩子尤其危险。
  call: 已经吃了，没症状也马上去急诊，带上剩的甘蔗。十几分钟到几小时就可能发作，呕吐、头晕、看不清或抽搐，马上打 120，抽搐停下后让人侧躺。
  never: 不要削掉红的部分接着吃，不要自行催吐，不要给抽搐或昏迷的人喂水。
  if: 如果甘蔗芯发红或有酒糟味，可能有伤脑的 3-硝基丙酸，整根扔掉；吃后呕吐、头晕可能是中毒，马上打 120。
  sources:
    - {name: "Neurology, Delayed dystonia induced by a mycotoxin (3-nitropropionic acid)", url: "https://scilit.com/publications/1314b0b0769ad90638d09e5a198df023"}
    - {name: "江苏龙网，清明蔗，毒过蛇？", url: "http://tech.jiangsulong.com/a/2019/0404/202580_2.html"}

mould:
  title: 发霉的食物
  now:
    - 不要吃，整份扔掉；吃到发苦的坚果，吐掉并漱口。
    - 发霉的花生、玉米、大米可能有伤肝致癌的黄曲霉毒素，霉水果可能有展青霉素，黑斑红薯也有毒，洗、晒、煮都去不净。
    - 面包、水果的菌丝会钻到看不见的深处。
  call: 误吃一两口多半没事，留意两三天；但霉甘蔗和变质的银耳、木耳、湿米粉，吃了就去急诊。呕吐、腹痛、发烧，或吃得多、吃的是小孩和孕妇，带上样本就医；眼睛发黄、气喘或抽搐，马上去急诊。
  never: 不要切掉霉点接着吃，不要凑近闻，不要喂宠物。
  if: 如果食物发霉或坚果发苦，可能有黄曲霉毒素等霉菌毒素，整份扔掉，切掉霉点或加热都不保险。
  sources:
    - {name: "香港食物安全中心，Stay away from mouldy food", url: "https://www.cfs.gov.hk/english/multimedia/multimedia_pub/multimedia_pub_fsf_164_04.html"}
    - {name: "Food-Info, Is it safe to remove the mouldy part of food?", url: "http://www.food-info.net/uk/qa/qa-saf9.htm"}

bulging_can:
  title: 罐头鼓盖、包装胀袋
  now:
    - 不要吃，也别打开，套两层袋子封好扔掉，然后洗手。
    - 罐头或真空包装鼓起、渗漏、开盖喷汁，可能有细菌产气，甚至有肉毒毒素，闻不出来，一小口就可能致命。没过保质期也一样。
  call: 已经吃了就尽快问医生，封好包装留作样本。几小时到十天内看东西重影、眼皮下垂、吞咽或呼吸困难，马上打 120；呕吐、腹泻也要就医。
  never: 不要尝，不要加热后接着吃，不要喂宠物。
  if: 如果罐头鼓盖或真空包装胀袋，可能有致命的肉毒毒素，别尝，直接扔掉；吃后看东西重影马上打 120。
  sources:
    - {name: "Southern Nevada Health District, The risk of using a defective can", url: "https://www.southernnevadahealthdistrict.org/faq-items/what-is-the-public-health-risk-of-using-a-defective-can/"}
    - {name: "Illinois Poison Center, Botulinum", url: "https://illinoispoisoncenter.org/health-safety/food-poisoning/botulinum"}

pufferfish:
  title: 河豚、鲎、蓝环章鱼和蟾蜍中毒
  now:
    - 野生或来路不明的河豚，鲎（马蹄蟹）、蓝环章鱼，以及蟾蜍和它的卵，不要吃，也不要自己收拾；已经吃了就马上打 120。
    - 河豚、圆尾鲎和蓝环章鱼含河豚毒素，让呼吸麻痹，没有解毒药；蟾蜍毒素让心跳紊乱。煮、腌、晒都去不掉。
    - 河豚只能吃有资质企业加工好的养殖产品。蓝环章鱼别用手碰，被咬了也马上打 120。
  call: 不论来源，吃后嘴麻、手脚无力、呕吐或心慌，立即打 120，带上样本。叫不醒又没有正常呼吸，就做带人工呼吸的心肺复苏。
  never: 不要等症状，不要信偏方，不要自行催吐。
  if: 如果是河豚、鲎、蓝环章鱼或蟾蜍，别自己做来吃，河豚毒素、蟾蜍毒素煮不坏，能致命；吃后嘴麻马上打 120。
  sources:
    - {name: "香港食物安全中心，Puffer fish", url: "https://www.cfs.gov.hk/english/whatsnew/whatsnew_fsf/whatsnew_fsf_puffer_fish.html"}
    - {name: "StatPearls, Tetrodotoxin toxicity", url: "https://statpearls.com/point-of-care/30383"}
    - {name: "Hua Hin Today, Thai Ministry of Public Health warns against mangrove horseshoe crabs", url: "http://www.huahintoday.com/local-news/public-health-ministry-warns-against-eating-mangrove-horseshoe-crabs/"}
    - {name: "South China Morning Post, Blue-ringed octopus on a diner's plate", url: "https://www.scmp.com/news/people-culture/environment/article/3207233/killer-octopus-venomous-sea-creature-ends-restaurant-diners-plate-china-and-moments-being-eaten-when"}

fish_gall:
  title: 鱼胆中毒
  now:
    - 鱼胆不要吃，扔掉；已经吞了，没症状也马上去急诊。
    - 草鱼、青鱼、鲤鱼等的胆含鲤醇硫酸酯钠，一颗就可能造成肝肾衰竭，蒸熟、泡酒都去不掉，没有解毒药。
    - 杀鱼弄破了胆，把胆汁彻底冲净，切掉染色发苦的肉。
  call: 呕吐、腹痛、尿少或眼睛发黄，打 120。告诉医生是什么鱼、多大、几点吃的，有剩的就带上。
  never: 不要信鱼胆明目、清火的偏方，不要在家等着看。
  if: 如果是想吃鱼胆，千万别吃，生熟都会中毒，造成肝肾衰竭；已经吃了马上去急诊。
  sources:
    - {name: "CDC MMWR, Acute hepatitis and renal failure following ingestion of raw carp gallbladders", url: "http://www.cdc.gov/mmwr/preview/mmwrhtml/00038424.htm"}
    - {name: "Renal Failure, Acute renal failure due to the gallbladder of grass carp", url: "http://PubMed.gov/8290711/"}

toxic_shellfish:
  title: 织纹螺、福寿螺和赤潮贝类
  now:
    - 不要吃，扔掉；吃了螺或贝以后嘴麻，马上打 120。
    - 织纹螺和赤潮海域的贝类可能含河豚毒素或麻痹性贝类毒素，煮不坏，没有解毒药，会让呼吸停止。
    - 福寿螺常带广州管圆线虫，没熟透会引起脑膜炎。
  call: 吃了织纹螺或赤潮贝类，没症状也去急诊，带上样本；手脚麻、无力或呼吸困难，打 120，呼吸停了就做带人工呼吸的心肺复苏。吃福寿螺后一个月内头痛、发烧、脖子硬，立即就医。
  never: 不要自己捡螺、贝来吃，不要指望吐沙或久煮去毒。
  if: 如果是织纹螺、福寿螺或赤潮时的贝类，别吃，可能有河豚毒素、贝类毒素或寄生虫；吃后嘴麻马上打 120。
  sources:
    - {name: "Northern New England Poison Center, Red tide", url: "https://www.nnepc.org/poisons/r/red-tide"}
    - {name: "海峡网，泉州市海洋与渔业局提醒切勿食用织纹螺", url: "http://hxnews.com/news/fj/mn/qz/202004/21/1886683.shtml"}
    - {name: "香港食物安全中心，Do not consume wild-caught snails", url: "https://www.cfs.gov.hk/english/multimedia/multimedia_pub/multimedia_pub_fsf_171_04.html"}

raw_freshwater:
  title: 生吃、醉腌淡水鱼虾蟹
  now:
    - 不要生吃，也不要醉腌着吃，彻底做熟再吃。
    - 淡水鱼虾蟹螺可能带肝吸虫、肺吸虫或广州管圆线虫，白酒、醋、盐和芥末都杀不死。
    - 水开后蒸煮到里面熟透，整只蟹和螺要 15 分钟以上；生熟刀板分开。
  call: 已经吃了，可以去感染科或疾控中心问何时检查，感染早期常没感觉。几天到几个月内发烧、腹痛、眼黄或咳嗽胸痛，就医并说明吃过生的；剧烈头痛或抽搐，打 120。
  never: 不要以为鲜活就安全，不要自己买打虫药吃。
  if: 如果是生的或醉腌的淡水鱼虾蟹，做熟再吃，酒和芥末杀不死肝吸虫、肺吸虫等寄生虫。
  sources:
    - {name: "CDC, Clonorchis: prevention and control", url: "https://www.cdc.gov/parasites/clonorchis/prevent.html"}
    - {name: "香港食物安全中心，Risks of marinated raw crabs", url: "https://www.cfs.gov.hk/english/multimedia/multimedia_pub/multimedia_pub_fsf_197_03.html"}

raw_meat:
  title: 肉没熟、生奶没煮
  now:
    - 先别吃，马上回锅做熟；现挤的生奶要煮开再喝。
    - 它们可能带沙门氏菌、致病性大肠杆菌、布鲁氏菌或寄生虫。
    - 禽肉中心要到 74℃，猪肉和肉馅到 71℃。没有温度计就切开看，有血水或生肉色就继续加热，但只看颜色不可靠。
  call: 已经吃了，留意几天到几周。高烧、便血、吐泻不止、尿少，或反复发烧、肌肉关节痛，马上就医并说明吃过什么；孕妇、幼儿、老人和免疫力差的人尽早问医生。
  never: 不要催吐或自己吃抗生素，不要用装过生肉的盘子盛熟食。
  if: 如果鸡肉、猪肉或肉馅里面还是生的，可能带沙门氏菌或寄生虫，回锅做熟再吃；吃后发烧、便血要就医。
  sources:
    - {name: "The Prepared Pantry, Food safety temperatures", url: "https://blog.preparedpantry.com/2014/05/11/food-safety-temperatures/"}
    - {name: "Foodmate, Safe minimum internal temperatures", url: "http://www.foodmate.com/wap/index.php?itemid=39791&moduleid=21&page=6"}

left_out:
  title: 饭菜、生肉在室温下放太久
  now:
    - 熟食或生肉在室温下放了 2 小时以上，不要吃，扔掉；气温超过 32℃ 时只能放 1 小时。
    - 金黄色葡萄球菌、蜡样芽孢杆菌会产生耐热的毒素，闻着正常也可能有，再加热也去不掉。
    - 剩饭菜趁早分装冷藏，吃前热透；肉放冷藏室解冻。
  call: 已经吃了，留意一两天，吐泻时少量多次补水。高烧、便血、喝不进水，或不舒服的是幼儿、孕妇、老人，马上就医，带上样本；神志不清，或吃了久放的木耳、湿米粉后不舒服，打 120。
  never: 不要靠闻和尝判断，不要放回冰箱下顿再吃。
  if: 如果饭菜或肉在室温下放了 2 小时以上，细菌毒素会引起食物中毒，扔掉别吃，再加热也不保险。
  sources:
    - {name: "University of Nebraska-Lincoln Extension, Will reheating food make it safe?", url: "https://food.unl.edu/will-reheating-food-make-it-safe-if-you-forget-refrigerate-it"}
    - {name: "Washington State University Extension, Reheating food left out for over two hours", url: "https://news.cahnrs.wsu.edu/podcasts/fsm-273-separating-truth-from-myth-its-safe-to-reheat-food-left-out-for-over-two-hours"}

spoiled:
  title: 食物变味、发黏
  now:
    - 不要吃，扔掉，把碰过它的容器、刀板和手洗干净。
    - 本不该有的酸臭味、黏液或变色，说明细菌已经大量繁殖；有些细菌毒素耐热，洗过、煮透也不安全。
  call: 已经吃了，留意一两天，吐泻时少量多次补水。高烧、便血、剧烈腹痛、喝不进水，或不舒服的是幼儿、孕妇、老人，马上就医，带上样本。吃的是变质的木耳、湿米粉，或看东西重影、神志不清，打 120。
  never: 不要尝一口再决定，不要用重调料盖住味道。
  if: 如果食物已经发酸、发臭、发黏或腐烂，是变质了，细菌和毒素会引起食物中毒，扔掉别吃，加热也救不回来。过期的肉、奶、豆腐和放了三四天以上的剩饭菜，闻着没事也别吃。
  sources:
    - {name: "Empire Kosher, How can I tell if my poultry is spoiled?", url: "http://www.empirekosher.com/faq/about-food-safety-handling/how-can-i-tell-if-my-poultry-is-spoiled/"}
    - {name: "APJCN, Does discarding the spoiled part of food make it safe?", url: "http://apjcn.nhri.org.tw/server/info/books-phds/books/fqa-book/ch3/3-31.htm"}

daylily:
  title: 鲜黄花菜
  now:
    - 鲜黄花菜不要生吃或直接炒，会中毒，通常称为秋水仙碱中毒。
    - 要吃就先摘掉花蕊，开水焯 3 到 5 分钟，再用清水泡 2 小时以上，倒掉水后彻底做熟，每人别超过 50 克。用泡发的干黄花菜更稳妥。
  call: 吃后半小时到几小时喉咙发干、呕吐、腹痛或腹泻，尽快就医，带上剩菜；便血、尿少或呼吸困难，打 120。
  never: 不要喝焯过、泡过的水，不要吃花坛里的观赏萱草。
  if: 如果是鲜黄花菜，直接吃会中毒（通常称秋水仙碱中毒），要去蕊、焯水、泡 2 小时再做熟；吃后吐泻要就医。
  sources:
    - {name: "香港食物安全中心，Natural toxins", url: "https://www.cfs.gov.hk/english/consumer_zone/food_poisoning/natural_toxins.html"}
    - {name: "联合报元气网，鲜金针的中毒风险与处理", url: "https://health.udn.com/health/amp/story/6037/4058960?from=udn_amp_menubar"}

toxic_seeds:
  title: 白果、苦杏仁、木薯和蚕豆病
  now:
    - 白果、苦杏仁和木薯都不要生吃。吃蚕豆后脸色发黄、尿像浓茶或酱油，可能是蚕豆病引起的溶血，马上去急诊。
    - 有蚕豆病（G6PD 缺乏）的人不能吃蚕豆，做熟也不行；溶血可能过一到三天才出现，误吃了先问医生。
    - 白果含银杏毒素，做熟也去不净，一次 10 颗就可能中毒；成人只吃几颗熟的，小孩别吃。
    - 苦杏仁和木薯含氰苷，会放出氢氰酸。苦杏仁泡后滚煮 15 分钟以上，只少量用；木薯去皮、久泡、开盖煮透并倒掉水，发苦的扔掉。
  call: 生吃了或吃多了，马上去急诊，带上样本，小孩尤其不能等。呕吐、头晕、呼吸困难或抽搐，打 120。
  never: 不要当零食或偏方吃，不要自行催吐。
  if: 如果是白果、苦杏仁或木薯，别生吃、别多吃，银杏毒素、氢氰酸会引起中毒；吃后头晕、呕吐马上打 120。
  sources:
    - {name: "香港卫生防护中心，Case of ginkgo seed poisoning", url: "https://www.info.gov.hk/gia/general/201811/05/P2018110500679.htm"}
    - {name: "香港食物安全中心，Bitter apricot seeds and natural toxins in food plants", url: "https://www.cfs.gov.hk/english/multimedia/multimedia_pub/multimedia_pub_fsf_178_04.html"}
    - {name: "Medlabs, G6PD deficiency and favism", url: "https://www.medlabsgroup.com/pamphlets/g6pd-deficiency/"}

homebrew:
  title: 假酒、自蒸酒和工业酒精
  now:
    - 工业酒精、来路不明或自己蒸馏的酒，不要喝，也不要做菜；喝了工业酒精或疑似假酒，没症状也马上去急诊。
    - 里面可能有甲醇，尝不出来，少量就能致盲、致死。
  call: 起初像普通醉酒，常过 12 到 24 小时才加重。看东西模糊、头痛、呕吐、呼吸深快或叫不醒，马上打 120，说怀疑甲醇中毒，带上酒，同喝的人一起去。昏睡的人要侧躺。
  never: 不要睡一觉再说，不要催吐或自己喝酒解毒，不要靠点火、闻味验酒。
  if: 如果酒来路不明或是自己蒸的，别喝，甲醇中毒会致盲、致死；喝后看东西模糊马上打 120。
  sources:
    - {name: "Australian Government Smartraveller, Methanol poisoning", url: "https://smartraveller.gov.au/guide/all-travellers/health/Pages/methanol-poisoning.aspx"}
    - {name: "Médecins Sans Frontières, Methanol poisoning is the hidden epidemic", url: "https://msf.hk/en/about-us/publications/killer-in-the-bottle-methanol-poisoning-is-the-hidden-epidemic"}

alcohol_medicine:
  title: 吃药期间碰酒
  now:
    - 不要喝酒，也别吃醪糟、醉虾和加酒的菜，烧煮后仍会残留酒精。
    - 头孢、甲硝唑遇酒可能引起双硫仑样反应，重的会休克，用药期间和停药后 7 天都要忌酒。
    - 安眠药、强效止痛药加酒会抑制呼吸；布洛芬加酒易胃出血，对乙酰氨基酚加酒伤肝。
  call: 已经同用，停酒，找人陪着，马上问医生；同用的是安眠药或强效止痛药，直接去急诊，别独自睡。脸红心慌、胸闷、喘、呕吐或很难叫醒，打 120，让人侧躺，带上药盒。
  never: 不要为喝酒擅自停药，不要催吐；刚喝过酒，先问医生再吃药。
  if: 如果在用头孢、甲硝唑、安眠药或止痛药，别碰酒，可能引起双硫仑样反应、呼吸抑制或胃出血；同用后心慌、嗜睡就打 120。
  sources:
    - {name: "International Surgery, Cephalosporin induced disulfiram-like reaction", url: "https://pubmed.ncbi.nlm.nih.gov/24670024/"}
    - {name: "NIAAA, Many at risk for alcohol-medication interactions", url: "https://www.niaaa.nih.gov/news-events/news-noteworthy/nih-research-matters-many-risk-alcohol-medication-interactions"}

grapefruit_medicine:
  title: 西柚、柚子和药同吃
  now:
    - 先别吃西柚、柚子和它们的果汁，查说明书或问药师，确认不冲突再吃。
    - 其中的呋喃香豆素妨碍一些药的代谢，使血药浓度过高、副作用加重，如硝苯地平、非洛地平、辛伐他汀、阿托伐他汀、胺碘酮、环孢素和部分安眠药。
    - 影响可持续一到三天，错开几小时没用。
  call: 已经同吃，当天问医生或药师。头晕、心慌、肌肉痛或尿色变深，马上就医，带上药盒；晕倒、胸痛或叫不醒，打 120。
  never: 不要自己停药或改药量。
  if: 如果正在吃降压药、他汀等药物，先别吃西柚和柚子，它们会让一些药在体内过量、中毒，问过药师再说。
  sources:
    - {name: "University of Rochester Medical Center, Do not take with grapefruit", url: "http://www.urmc.rochester.edu/strong-memorial/services-amenities/Services/ask-a-pharmacist/facts.aspx"}
    - {name: "BeMedWise, Grapefruit juice and medicine may not mix", url: "http://www.bemedwise.org/ncpie-news/grapefruit-juice-and-medicine-may-not-mix"}

infant_honey:
  title: 不满 1 岁吃蜂蜜
  now:
    - 不满 1 岁不要吃蜂蜜，一点也不行，蜂蜜水和含蜂蜜的糕点也算。
    - 蜂蜜可能带肉毒杆菌芽孢，会引起婴儿肉毒中毒，冲泡、蒸煮和烘烤都杀不死。
    - 已经吃了就停喂，多数孩子不会发病，但要留意 30 天。
  call: 便秘、吃奶没劲、哭声变弱、眼皮下垂或身体发软，马上去儿科急诊，说明吃过蜂蜜；呼吸费力，打 120。
  never: 不要催吐，不要用蜂蜜通便、止咳或抹奶嘴。
  if: 如果宝宝不满 1 岁，不能吃蜂蜜，可能引起婴儿肉毒中毒，做熟的也不行。
  sources:
    - {name: "Health Canada, Infant botulism", url: "https://www.canada.ca/en/health-canada/services/food-safety-vulnerable-populations/infant-botulism.html"}
    - {name: "SSAFA Community Health, Introduction to solids", url: "https://ssafa.org.uk/get-help/ssafa-community-health-overseas/family-hub/introduction-to-solids"}

infant_salt:
  title: 不满 1 岁吃盐、酱油
  now:
    - 不满 1 岁的辅食不要加盐、酱油、鸡精，儿童酱油也不要。
    - 婴儿的肾脏还排不了太多钠，奶和食物本身的钠已经够用。全家的菜先盛出宝宝的一份再调味。
    - 偶尔吃了一两口咸的，一般不要紧，照常喂奶。
  call: 吞了成勺的盐或酱油，或错把盐冲进奶里，马上去急诊，可能引起高钠血症。呕吐、异常烦躁、嗜睡或抽搐，打 120。
  never: 不要催吐或大量灌水，不要信不吃盐没力气的说法。
  if: 如果是给不满 1 岁的宝宝吃，不要加盐和酱油，钠太多会加重肾脏负担，甚至引起高钠血症。
  sources:
    - {name: "South Gloucestershire Council, Introducing solid foods", url: "http://oneyou.southglos.gov.uk/for-professionals/for-families/feeding-babies-6-12-months-introducing-solid-foods"}
    - {name: "NHS Choices (on Mindful Mum), Foods to avoid", url: "http://www.mindfulmum.co.uk/food/2010/foods-to-avoid/"}

choking_shape:
  title: 容易噎住孩子的食物
  now:
    - 5 岁以下不要给整粒坚果、整颗葡萄、果冻、汤圆和硬糖，它们会堵住气道，造成窒息。
    - 坚果磨成粉，葡萄、圣女果竖切成四瓣，香肠竖切再切碎；果冻、汤圆不给。孩子要坐着吃，大人看着。
  call: 咳不出、哭不出或脸发紫，马上打 120 并急救：拍背 5 下，满 1 岁接海姆立克腹部冲击 5 下，不满 1 岁改压胸 5 下，交替做；没反应了就做心肺复苏。呛过后一直咳或喘，也要去急诊。
  never: 不要在孩子跑、哭、笑时喂，不要伸手盲抠。
  if: 如果是给 5 岁以下的孩子吃，当心噎住窒息：坚果要磨碎，葡萄要切开，别给果冻和汤圆。
  sources:
    - {name: "University of British Columbia, Don't Choke: grapes and cherry tomatoes", url: "https://dontchoke.ubc.ca/what-gets-stuck-where/foreign-body/grapes-and-cherry-tomatoes/"}
    - {name: "University of Illinois Extension, Prevent choking", url: "https://feedingmybaby.extension.illinois.edu/starting-complementary-foods/prevent-choking/"}

child_alcohol:
  title: 孩子喝酒
  now:
    - 不要给孩子任何酒，筷子蘸一点也不行，米酒、醪糟也含酒精。
    - 少量酒精就可能让孩子酒精中毒，出现低血糖、抽搐甚至昏迷。
    - 已经喝了，记下种类、多少和时间，马上问医生，一直守着；婴儿喝了，或喝了白酒、说不清多少，直接去急诊。
  call: 嗜睡、呕吐、走不稳、出冷汗、呼吸慢或抽搐，马上打 120，让孩子侧躺并保暖。
  never: 不要催吐，不要让孩子睡一觉醒酒，不要给神志不清的孩子喂东西。
  if: 如果是给孩子，一点酒也不能喝，少量就可能酒精中毒；喝后嗜睡或呕吐马上打 120。
  sources:
    - {name: "University of Connecticut Poison Control Center, Alcohol poisoning in children", url: "http://today.uchc.edu/headlines/2005/dec05/alcohol.html"}
    - {name: "StayWell health library, Alcohol, drug, or poison ingestion in children", url: "https://uihcib.staywellsolutionsonline.com/Library/Encyclopedia/216,uh3078"}

gas_canister:
  title: 气罐受热、鼓胀
  now:
    - 能安全够到就马上关火、关阀，所有人走远；气罐已经鼓起、嘶嘶响或被火烧着，别靠近，直接撤。
    - 卡式炉气罐、液化气瓶受热后压力猛升，可能毫无征兆地爆炸，碎片能飞出 20 米甚至远得多。
    - 锅和烤盘不能盖住气罐仓，两台炉别并排；气罐要远离炭火、电磁炉和暴晒。
  call: 气罐鼓起、漏气、着火或烫得厉害，撤到屋外远处打 119。有人受伤打 120，烧伤处用凉水冲 20 分钟。
  never: 不要用火烤、开水烫气罐，不要搬动或拆下发烫的罐，不要再用变形或过了火的罐。
  if: 如果气罐被锅盖住、受热或鼓起，可能爆炸，能安全关火就关，人马上走远；已经鼓起或漏气的别靠近，撤出去打 119。
  sources:
    - {name: "扬州消防的卡式炉试验（网易号转载）", url: "https://www.163.com/dy/article/KJ0P7FMU0514MI6D.html"}
    - {name: "Health Canada (on Traversing), Advisory about portable butane stoves", url: "https://www.traversing.ca/blog/2021/7/27/health-canada-issues-advisory-about-portable-butane-camping-stoves"}
    - {name: "British Compressed Gases Association (on PGS Training), Gas cylinders in fires", url: "https://pgstraining.com/news-articles/gas-cylinders-in-fires/"}

starfruit:
  title: 肾病患者吃杨桃
  now:
    - 有肾病或在透析的人不要吃杨桃，果汁、果干也不行；已经吃了，没症状也马上去急诊。
    - 杨桃含神经毒素和草酸，肾不好就排不出去，少量也可能中毒，甚至致命。
  call: 不停打嗝、呕吐、手脚无力、神志不清或抽搐，马上打 120。说清肾病的情况、几点吃的、吃了多少，可能要紧急血液透析。
  never: 不要把打嗝当小事，不要等到下次透析，不要催吐或大量灌水。
  if: 如果有肾病或在透析，别吃杨桃，它的神经毒素会引起中毒，能致命；已经吃了就去急诊，打嗝不止或神志不清马上打 120。
  sources:
    - {name: "National Kidney Foundation, Why you should avoid eating starfruit", url: "https://www.kidney.org/atoz/content/why-you-should-avoid-eating-starfruit"}
    - {name: "Pharmacy Times, Star fruit in the management of kidney disease", url: "https://www.pharmacytimes.com/view/star-fruit-a-hiccup-in-the-management-of-kidney-disease"}

toxic_flesh:
  title: 大型珊瑚鱼和有毒的肝、腺体、鱼卵
  now:
    - 大型珊瑚鱼、鲨鱼肝、狗肝、牲畜的甲状腺和肾上腺，以及溪石斑、雀鳝的卵，不要吃，做熟也不保险。
    - 约 2 公斤以上的石斑、苏眉、裸胸鳝等珊瑚鱼可能含雪卡毒素，尝不出来，头、皮、内脏和卵里最多。
    - 鲨鱼等大鱼的肝和狗肝会引起维生素 A 中毒；甲状腺（栗子肉）等腺体含大量激素，下锅前要摘净。
  call: 已经吃了就问医生。吐泻、嘴或手脚发麻、冷热感觉颠倒、头痛、心慌或脱皮，马上去急诊，带上剩菜；呼吸困难、心跳很慢、抽搐或昏倒，打 120。
  never: 不要拿它们进补或熬汤，不要配酒，不要自行催吐。
  if: 如果是大型珊瑚鱼、鲨鱼肝、狗肝、牲畜腺体或溪石斑的卵，别吃，可能引起雪卡毒素、维生素 A、激素或鱼卵中毒；吃后不舒服马上就医。
  sources:
    - {name: "California Department of Public Health, Ciguatera fish poisoning", url: "https://cdph.ca.gov/Programs/CID/DCDC/Pages/Ciguatera-Fish-Poisoning.aspx"}
    - {name: "香港卫生署（南华早报报道），Warning on large coral reef fish", url: "https://www.scmp.com/article/353976/health-department-issues-warning-toxin-commonly-found-tropical-waters"}
    - {name: "Australian Doctor, Vitamin A toxicity from eating fish livers", url: "https://www.ausdoc.com.au/news/vitamin-toxicity-eating-fish-livers"}
    - {name: "国医网，为什么不能吃动物三腺", url: "http://100md.com/Html/WestMed/Info/urgent/2/10.htm"}
    - {name: "University of Kentucky, Poisoning by gar eggs", url: "https://scholars.uky.edu/en/publications/case-report-treating-ichthyotoxin-poisoning-induced-by-gar-eggs-i"}
    - {name: "钱江晚报（转载），光唇鱼卵中毒", url: "https://www.laitimes.com/article/ouu_owv.html"}

wild_honey:
  title: 野蜂蜜中毒
  now:
    - 发苦、发涩、麻嘴或烧喉咙的蜂蜜，以及野外自己采的蜜，不要吃；吃了发苦发麻的，马上去急诊。
    - 蜜蜂采了杜鹃、雷公藤、断肠草的花，蜜里就可能有梫木毒素等毒物，会让心跳变慢、血压骤降，或损伤肝肾，能致命。
    - 蜂蜜只买来源可靠的，不苦的野蜜也不保险。
  call: 吃后头晕、呕吐、腹泻、尿少、大汗、手脚发麻、看不清或昏倒，让人躺下，呕吐的侧躺，马上打 120，带上剩的蜜，同吃的人一起去。
  never: 不要把苦味当药效，不要兑水、加热或泡酒后接着吃，不要自行催吐。
  if: 如果是野蜂蜜，或蜂蜜发苦、麻嘴，别吃，可能含有毒花蜜而引起中毒；吃后头晕、呕吐马上打 120。
  sources:
    - {name: "香港食物安全中心，Beware of mad honey poisoning", url: "https://cfs.gov.hk/english/multimedia/multimedia_pub/multimedia_pub_fsf_221_04.html"}
    - {name: "广东广播电视台，龙川县人民医院的野生蜂蜜中毒病例与提醒", url: "https://li.gdtv.cn/health/21878"}

unwell:
  title: 突发急病或重伤
  now:
    - 停止吃喝；喘不上气、神志不清、抽搐、剧痛、呕血、血止不住或突然站不稳，有一样就马上打 120，开免提听指挥。
    - 关火，守着他，出血就用布用力按住；医生给他开过肾上腺素笔、哮喘喷雾等急救药的，照医嘱用。昏睡但呼吸正常就侧躺；叫不醒又没有正常呼吸，立即做心肺复苏。摔到头、颈或腰背的，别随便搬动。
    - 可能是中毒，留好吃剩的食物、包装和呕吐物，记下几点吃的、几点发作。
  call: 拿不准或越来越重，也打 120。症状轻也尽快问医生，婴幼儿、孕妇、老人和慢性病人不要等。
  never: 不要催吐，不要乱用别的药或偏方，不要给神志不清的人喂东西，不要让病人自己开车。
  if: 如果有人突然喘不上气、神志不清或剧痛，可能是中毒、急病或重伤，马上打 120，别催吐，留好吃剩的食物。
  sources:
    - {name: "Greene County, Georgia (after the American College of Emergency Physicians), Recognizing a medical emergency", url: "https://www.greenecountyga.gov/257/Recognizing-a-Medical-Emergency"}
    - {name: "New Zealand National Poisons Centre, First aid for a swallowed poison", url: "http://www.poisons.co.nz/firstaidp.php?s=swallowed"}
    - {name: "Manchester First Aid Training, How to deal with poisoning", url: "https://manchesterfirstaidtraining.co.uk/first-aid-how-to-deal-with-poisoning/"}
