import { type Entry, entries } from "../meanings/entries.ts";

/** Pastimes, clothes, work, health and the planet. Model-made. */
export const LIFE: readonly Entry[] = entries(`
activewear u clothes for exercise | afrobeat n a style of West African music | agender a having no gender | airbag n a cushion that inflates in a crash
allyship u support for a group that is not one's own | amigurumi u small crocheted toys | anime n Japanese animation | antivax a against vaccines
athleisure u sporty clothes for every day | audiobook n a book read aloud | axolotl n a Mexican salamander | babywearing u carrying a baby in a sling
balayage n hair colour that is painted on | barcode n printed stripes that a machine reads | beatbox vn to make drum sounds with the mouth
beatboxer n a person who makes drum sounds by mouth | bikeshare n bicycles for short hire | biohack v to experiment on one's own body | bioplastic n plastic made from plants
boardgame n a game played on a board | bodyweight n the weight of one's body | boho a artistic and unconventional | bootcamp n a short, hard course of training
botox v to smooth wrinkles by injection | bouldering u climbing low rocks without ropes | boyband n a pop group of young men | breakdance v to dance with acrobatic spins
burpee n an exercise of a squat and a jump | cardio n exercise for the heart | carshare n a car that several people use | cashback n money returned to a buyer
cavapoo n a cross between a spaniel and a poodle | chibi n a small, cute cartoon figure | cisgender a having the gender that was given at birth
cockapoo n a cross between a cocker spaniel and a poodle | compostable a able to rot into compost | contactless a working without touch
coparent vn to share the raising of a child | coronavirus n a kind of virus | cottagecore u a style that idealises country life | covid u a disease caused by a coronavirus
cowork v to share a place of work | coworker n a person one works with | cryptid n a creature that may not exist | dadbod n a slightly plump man's figure
deadlift nv lifting a weight from the floor | deckbuilder n a game of collecting cards into a deck | declutter v to clear away what is not needed | decarbonize v to cut carbon from
docuseries u a documentary in several parts | dreamcatcher n a hoop with a web and feathers | dropship d to sell goods that another firm sends | dubstep u dance music with heavy bass
ecofriendly a kind to nature | edtech u technology for teaching | escooter n an electric scooter | fatbike n a bicycle with very wide tyres | facemask n a covering for the face
fidgety a restless | flashcard n a card for learning from | flashmob n a crowd that gathers suddenly to perform | foosball u table football | fracking u splitting rock to get gas
freecycle v to give away for reuse | futsal u indoor five-a-side football | genderfluid a having a gender that varies | glamp v to camp in comfort | glamper n a person who camps in comfort
goldendoodle n a cross between a retriever and a poodle | greenwash v to pretend to be kind to nature | heatwave n a spell of very hot weather | hiphop u music with rapping
homeschool vn to teach at home | hoodie n a top with a hood | hygge u cosy contentment | ikigai u a reason for living | isekai n a story of being sent to another world
jeggings u leggings that look like jeans | jumpscare n a sudden fright in a film or game | kaiju n a giant monster | kakuro n a puzzle of crossing sums | kawaii a cute
kettlebell n a weight with a handle | kickflip n a skateboard trick | kintsugi u mending pottery with gold | kitesurf v to ride a board pulled by a kite
labradoodle n a cross between a Labrador and a poodle | lanyard n a cord worn round the neck | larp vn to act out a game in costume | lightsaber/lightsabre/lightsabres n a sword of light, in stories
lockdown n an order to stay indoors | lofi a simple and rough in sound | longboard nv a long skateboard or surfboard | makerspace n a shared workshop | mancave n a man's room for his hobbies
manga n Japanese comics | manhwa n Korean comics | mani n a manicure | mashup n a mix of songs or ideas | mecha n a giant robot, in stories | meeple n a small playing piece shaped like a person
microaggression n a small, hurtful slight | microbiome n the tiny life in a body or place | microplastic n a tiny piece of plastic | millennial n a person who grew up around the year 2000
mindfulness u calm attention to the present | minifigure/minifig/minifigs n a small toy person | misgender v to speak of as the wrong gender | mixtape n a collection of chosen songs
moodboard n a collage of ideas | multiverse n many universes together | neurodiverse/neurodiversity a having minds that work in different ways | neurodivergent a having a mind that works differently
neurotypical n a person whose mind works as most do | nonbinary a neither only male nor only female | nonogram n a puzzle that makes a picture in a grid | offboard v to see a worker out of a job
onboard v to welcome and train a newcomer | onesie n a soft one-piece suit | otaku n a keen fan of anime | paddleboard nv a board to stand and paddle on | padel u a racket game in a walled court
parasocial a felt towards a star who does not know you | parkour u running and leaping over obstacles | parkrun n a free weekly run in a park | pedi n a pedicure | photobook n a printed book of photos
pickleball n a game with paddles and a light ball | pilates u exercises for strength and posture | playdate n a time set for children to play | plushie n a soft toy | prepper n a person who prepares for disaster
quadcopter n a drone with four rotors | quidditch u a ball game on broomsticks | quokka n a small Australian wallaby | reggaeton u Latin American dance music | regift v to give away a present
reiki u healing by a light touch | retcon dn to change a story's past | rewatch vn to watch again | rewild v to return land to nature | rideshare nv a shared or hired car journey
roadtrip nd a long journey by car | roleplay vn to act a part | romcom n a romantic comedy | romantasy n a romantic fantasy story | sanitizer/sanitiser/sanitisers n a liquid that kills germs
scrunchie n a cloth-covered hair band | setlist n the songs for a concert | shapeshift v to change form | shapeshifter n a being that changes form | showrunner n the person in charge of a TV series
shrinkflation u selling less for the same price | skatepark n a place for skateboarding | skillset n the skills that somebody has | skincare u looking after the skin | skort n shorts that look like a skirt
slackline nv a strap to balance on | sleepover n a night at a friend's home | smartboard n a classroom's touch screen | snapback n a cap with an adjustable strap | sneakerhead n a collector of trainers
solarpunk u stories of a green future | spinoff n a show that grows out of another | startup n a new company | staycation nv a holiday at home | steampunk n stories of steam-powered inventions
stim vn to repeat a soothing movement | storytime n a time for reading aloud | streetwear u casual city clothes | sudoku n a puzzle of numbers in a grid | supercar n a very fast car
supermoon n a full moon that looks large | superspreader n a person or event that infects many | supervillain n a villain with special powers | synthwave u electronic music in an older style
takedown n a removal or defeat | telework v to work from home | thrifting u shopping for used things | treehouse n a small house in a tree | twerk v to dance by shaking the hips
unschool v to let children lead their own learning | upcycle v to make old things into better ones | upskill v to learn new skills | vax/vaxx/vaxxed/unvaxxed nv a vaccine
wakeboard nv a board towed behind a boat | wearable n a device that is worn | wellbeing u health and happiness | wingsuit n a suit for gliding | workaround n a way round a problem
workflow n the steps of a job | worldbuilding u inventing a story's world | zen a calm and at peace | zine n a small homemade magazine | zipline nv a cable to slide along | zorb v to roll inside a giant ball | zumba u exercise by dancing
`);
