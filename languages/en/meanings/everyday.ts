import { type Entry, entries } from "./entries.ts";

/** Everyday words whose first sense in WordNet is not the one that a child expects. Model-made. */
export const EVERYDAY_WORDS: readonly Entry[] = entries(`
alarm n a signal that warns or wakes | albino n a person or animal born without colouring | alien n a being from another world
amen x a word that ends a prayer | arch n a curved shape over an opening | arena n a place for sports and shows
auction n a sale in which the highest bid wins | avenue n a wide street | award n a prize | aye x yes | band n a group of musicians; a strip
bank n a place that keeps money; a river's edge | barrel n a large, round wooden container | base n the bottom of something
beak n a bird's hard, pointed mouth | beam n a ray of light; a long piece of wood | bear n a large, heavy wild animal with thick fur
beaver n an animal with a flat tail that builds dams | beetle n an insect with hard wing cases | belt n a strap worn round the waist
bike n a bicycle | bison u a large, shaggy wild ox | blade n the cutting part of a knife | board n a flat piece of wood
book n pages of writing, bound together | branch n an arm of a tree | brush n a tool with bristles | cable n a thick wire or rope
cake n a sweet, baked food | canal n a waterway dug for boats | cape n a short cloak; land that juts into the sea | carton n a cardboard box
cat n a small furry animal that purrs | cattle u cows and bulls | cement u a powder that sets hard, for building | chain n a row of joined rings
cherry n a small, round red fruit | chess u a board game of kings, queens and pawns | chicken n a farm bird that lays eggs
child/children u a young person | chorus n the part of a song that repeats | cinema n a place where films are shown | circle n a perfectly round shape
clap d to strike the hands together | claw n an animal's sharp, curved nail | clever a quick to learn | clip n a small fastener | cloak n a loose coat without sleeves
cloud n a mass of tiny drops in the sky | club n a group that shares an interest; a heavy stick | coral n a hard reef built by tiny sea animals
core n the middle of something | corner n the place where two edges meet | crab n a sea animal with a shell and pincers
cradle n a baby's bed that rocks | crane n a tall wading bird; a machine for lifting | cream n the thick part of milk | crown n a king's or queen's headdress
cruise n a holiday on a ship | crust n the hard outside of bread | cube n a solid with six square sides | deer u a swift animal; the male has antlers
desert n very dry land | dive v to plunge head first | dock n a place where ships load | dog n an animal that barks, often kept as a pet
dome n a rounded roof | donkey n an animal like a small horse with long ears | dragon n a winged monster that breathes fire, in stories
draw/draws x to make a picture with a pen or pencil | duck n a water bird that quacks | duet n music for two | energy n the power to do things
fable n a story with a moral | ferry n a boat that carries people across water | fleet n a group of ships | flight n a journey through the air
fossil n the remains of ancient life, in rock | frame n a border that holds something | galaxy n a vast group of stars
gay/gays a attracted to people of the same gender | gear n a toothed wheel; equipment | ghost n the spirit of a dead person, in stories
globe n a model of the Earth | glove n a covering for the hand | goal n an aim; a score in a game | gold u a precious yellow metal
gosh x a cry of surprise | grill n a rack for cooking over heat | hail u frozen rain | hammer n a tool for hitting nails | harp n a large instrument with plucked strings
heart n the organ that pumps blood | hive n a home for bees | hobby n something done for fun | home n the place where one lives | hood n a covering for the head
hook n a curved piece for catching or hanging | horn n a hard point on an animal's head; a thing that hoots | horse n a large animal with hooves, that people ride
hose n a long tube for water | igloo n a hut of snow blocks | image n a picture | invite v to ask to come | jazz u music with swinging rhythms
jelly n a soft, wobbly sweet food | jigsaw n a puzzle of pieces that fit together | jungle n a thick tropical forest | kid n a child; a young goat
kite n a toy that flies on a string | kiwi n a flightless bird; a furry green fruit | knot n a fastening tied in string | lace n a string for a shoe; fine openwork cloth
laser n a narrow, powerful beam of light | lesbian n a woman who is attracted to women | lime n a sour green fruit | line n a long, thin mark
list n items written one after another | lock n a fastening that opens with a key | lodge n a small country house | lute n an old stringed instrument
mail u letters and parcels | mango/mangoes n a sweet tropical fruit | maple n a tree with a sweet sap | market n a place to buy and sell
match n a contest; a stick that makes a flame | mate n a friend or partner | mint n a herb with a cool taste | model n a small copy of something
mole n a small animal that digs tunnels | nail n a metal spike; the hard tip of a finger | needle n a thin, sharp tool for sewing | note n a short message; a musical sound
number n a word or sign for how many | olive n a small oily fruit | orange n a round, juicy fruit, and its colour | otter n a furry animal that swims
party n a gathering for fun | path n a way for walking | peach n a soft, juicy fruit with a furry skin | peak n the top of a mountain | pedal n a lever worked by the foot
pepper n a hot spice; a hollow vegetable | pipe n a tube for water or gas | pirate n a robber at sea | planet n a world that circles a star
plant n a living thing that grows in soil | plate n a flat dish for food | plum n a small, soft fruit with a stone | point n a sharp end; a unit of score
pony n a small horse | pool n a small body of water | price n what something costs | puddle n a small pool of rain | pulse n the beat of the heart
puzzle n a problem to solve for fun | python n a large snake that squeezes its prey | queen n a woman who rules a country, or a king's wife
race n a contest of speed | rake n a garden tool with teeth | rest n a time of ease; what is left | ribbon n a narrow strip of cloth | riddle n a puzzling question
ring n a circle; a band worn on a finger | roller n a cylinder that turns | rose n a sweet-smelling flower with thorns | ruler n a strip for measuring; one who rules
runner n a person who runs | rust u the red coating on old iron | salt n white crystals that flavour food | salute v to greet with a raised hand
saucer n a small dish under a cup | scoop n a deep spoon | seal n a sea animal with flippers | seed n the part of a plant from which a new one grows
shed n a small building for storing things | shell n a hard outer covering | shield n a piece of armour held on the arm | slate n a grey rock that splits into sheets
slice n a thin, flat piece | slime u thick, slippery stuff | sloth n a slow animal that hangs in trees | soda n a fizzy drink | soil n the earth that plants grow in
sound n something that is heard | spade n a tool for digging | spark n a tiny flash of fire | sponge n a soft thing that soaks up water | spore n a tiny seed of a fern or fungus
squid n a sea animal with ten arms | stable n a building for horses | stage n a platform for a show | stamp n a sticker that pays for a letter
steam u the mist from boiling water | stem n the stalk of a plant | stew n a dish cooked slowly in liquid | table n a piece of furniture with a flat top and legs
tailor n a person who makes clothes | teddy n a soft toy bear | thorn n a sharp point on a plant | tickle v to touch lightly, so as to cause laughter
tidy c neat and in order | tiger n a very large striped wild cat | token n a piece that stands for money or a thing | toy n a thing to play with
trail n a path or track | treat n something special to enjoy | trio n a group of three | trout u a river fish | tuna n a large sea fish
turtle n a reptile with a shell, that swims | vest n a top without sleeves | viola n an instrument like a large violin | waltz n a dance in three-time
water n the clear liquid of rain, rivers and seas | weasel n a small, slender hunting animal | whale n a huge sea mammal | wizard n a man who works magic
yarn n thread for knitting; a long tale | zero/zeroes n the number 0
`);
