import { type Entry, entries } from "../meanings/entries.ts";

/** Food and drink. Model-made. */
export const FOOD: readonly Entry[] = entries(`
acai n a purple berry from Brazil | adobo n a Filipino stew with vinegar | affogato n ice cream with hot coffee poured on
agave n a desert plant that gives a syrup | aioli n garlic mayonnaise | airfryer n a small oven that crisps food with hot air
americano n espresso with hot water | aquafaba u chickpea water, used in place of egg | arancini/arancino u fried balls of rice
arepa n a round corn cake | asiago u an Italian cheese | babka n a sweet twisted loaf | banoffee n a banana and toffee pie
bao n a steamed bun | barbacoa u Mexican slow-cooked meat | barista n a person who makes coffee in a cafe
bento n a Japanese packed lunch | bibimbap n a Korean bowl of rice and vegetables | birria u a Mexican meat stew
biryani n spiced rice with meat or vegetables | blondie n a pale brownie | boba n tea with chewy tapioca balls
bolognese n a meat sauce for pasta | brekkie/brekky n breakfast | broccolini u broccoli with long, thin stalks
bruschetta n toast with oil and tomato | bucatini u thick, hollow spaghetti | bulgogi u Korean grilled beef
burrata n a soft, creamy Italian cheese | calzone n a folded pizza | caprese n a tomato and mozzarella salad
carbonara n a pasta sauce of egg and bacon | carnitas u Mexican braised pork | cavatappi u corkscrew pasta
ceviche n raw fish in lime juice | chaat n a savoury Indian snack | chai n spiced milky tea | chalupa n a fried, filled tortilla
chana u chickpeas | cheesesteak n a sandwich of beef and melted cheese | chia n a plant with tiny seeds that are eaten
chilaquiles u fried tortillas in sauce | chimichanga n a fried burrito | chimichurri n a green herb sauce
chipotle n a smoked chilli | churro n a stick of fried dough | ciabatta n a flat Italian loaf | congee n rice porridge
cortado n espresso with a little milk | cotija u a crumbly Mexican cheese | crema n the foam on an espresso
cronut n a cross between a croissant and a doughnut | dashi n Japanese soup stock | dal/daal n a dish of lentils
dosa n a thin Indian pancake | dukkah n a mix of nuts and spices | edamame u young soya beans | elote n Mexican corn on the cob
empanada n a small filled pastry | fajita n grilled strips of food in a tortilla | falafel n a fried ball of chickpeas
farro u a kind of wheat | flatbread n thin, flat bread | flexitarian n a person who eats little meat
focaccia n flat Italian bread with oil | foodie n a person who loves food | frappe n an iced drink | freekeh u roasted green wheat
froyo n frozen yogurt | furikake u a Japanese topping for rice | gelato n Italian ice cream | gochujang u Korean chilli paste
goji n a small red berry | guac u guacamole | gummy/gummi/gummis n a chewy sweet | gyoza n a Japanese dumpling
habanero n a very hot chilli | halloumi n a firm cheese for grilling | harissa n North African chilli paste
hashbrown n a fried cake of grated potato | hoisin u a sweet Chinese sauce | horchata n a sweet rice drink | hotdog n a sausage in a bun
hotpot n a stew, or a shared pot of broth | idli n a steamed Indian rice cake | injera n a spongy Ethiopian flatbread
izakaya n a Japanese bar that serves snacks | jalfrezi n a hot curry with peppers | jollof u West African spiced rice
kalamata n a dark Greek olive | karaage u Japanese fried chicken | katsu n a Japanese cutlet in breadcrumbs | kefir n a sour milk drink
keto a very low in sugar and starch | kimbap n a Korean seaweed rice roll | kimchi n Korean pickled cabbage
kofta n a spiced meatball | kombucha n fizzy fermented tea | korma n a mild, creamy curry | kulfi n Indian ice cream
labneh n thick strained yogurt | laksa n a spicy noodle soup | lassi n an Indian yogurt drink | latte n coffee with hot milk
locavore n a person who eats local food | lumpia n a Filipino spring roll | macaron n a small almond meringue sandwich
macchiato n espresso with a spot of milk | maki n a sushi roll | manchego n a Spanish sheep's cheese | masala n a mix of spices
matcha n powdered green tea | mezze n small dishes to share | microgreen n a seedling eaten as salad | mochi n a chewy Japanese rice cake
mocktail n a cocktail with no alcohol | momo n a Tibetan dumpling | naan n a soft Indian flatbread | nacho n a corn chip with toppings
nduja u a spicy sausage that spreads | nigiri n fish on a ball of rice | nori n dried seaweed | oatmilk n a drink made from oats
omakase n a meal chosen by the chef | onigiri n a Japanese rice ball | orecchiette u ear-shaped pasta | paleo a of a diet like early people's
pandan n a fragrant Asian leaf | paneer n fresh Indian cheese | panini n a pressed, toasted sandwich | panko n Japanese breadcrumbs
pappardelle u wide ribbons of pasta | passata n sieved tomatoes | pepita n a pumpkin seed | pescatarian n a person who eats fish but no meat
pho n Vietnamese noodle soup | pierogi n a Polish dumpling | poblano n a mild green chilli | ponzu n a citrus soy sauce
poutine n chips with cheese curds and gravy | pozole n a Mexican corn stew | prebiotic n food for the gut's good bacteria
probiotic n food with helpful bacteria | pupusa n a thick, filled corn cake | quesadilla n a tortilla with melted cheese
queso n a melted cheese dip | quinoa n a seed that is cooked like rice | ramen n Japanese noodle soup | rendang n a slow-cooked coconut curry
ristretto n a short, strong espresso | romanesco n a green, spiralled cauliflower | romesco n a sauce of peppers and nuts
rooibos u a red tea from South Africa | saag n a dish of spinach | sambal n a hot chilli relish | sando n a sandwich | sarnie n a sandwich
seitan n wheat protein, used in place of meat | shakshuka n eggs cooked in tomato sauce | shawarma n meat roasted on a spit
shishito n a small, mild pepper | shiso n a Japanese herb | skyr n thick Icelandic yogurt | slushie n a drink of crushed ice
smoothie n a thick drink of blended fruit | smore n toasted marshmallow and chocolate between biscuits | soba n buckwheat noodles
sofrito n a base of fried onion and herbs | soymilk n a drink made from soya beans | spiralize/spiralizer/spiralizers v to cut into spirals
sriracha n a hot chilli sauce | stevia n a plant that sweetens | stroopwafel n a thin waffle with syrup | superfood n a very healthy food
tagine n a North African stew | takoyaki u Japanese octopus balls | taqueria n a shop that sells tacos | taquito n a small, rolled, fried taco
tempeh n a cake of fermented soya beans | tikka n spiced, grilled pieces of food | tiramisu n an Italian coffee dessert
toastie n a toasted sandwich | tonkatsu n a Japanese pork cutlet | tonkotsu u a pork broth for ramen | traybake n a cake baked in a tray
tteokbokki u spicy Korean rice cakes | turducken n a chicken inside a duck inside a turkey | tzatziki n a yogurt and cucumber dip
ube n a purple yam | udon n thick Japanese noodles | umami n a rich, savoury taste | unagi n Japanese eel | veggie n a vegetable, or a vegetarian
wagyu n tender Japanese beef | wasabi n a hot green paste | yakisoba u Japanese fried noodles | yuzu n a sour Asian citrus fruit
zaatar u a mix of herbs and sesame | zoodle n a noodle cut from a courgette | burrito n a tortilla rolled round a filling
baozi u Chinese steamed buns | bhaji n an Indian vegetable fritter | dimsum u small Chinese dishes
dulce n a sweet | frybread n flat fried dough | gnudi u soft cheese dumplings | halal a allowed by Muslim law | icecream n a frozen, creamy sweet
kewpie n a chubby doll | knafeh u a sweet cheese pastry | lahmacun n Turkish flatbread with mince | mukbang n a video of somebody eating
natto n fermented soya beans | okonomiyaki u a savoury Japanese pancake | pakora n an Indian fritter
rotini u spiral pasta | samosa n a fried, filled triangle of pastry | shoyu n soy sauce | soju n a Korean spirit | taiyaki u a fish-shaped cake
tamari n a rich soy sauce | toum u a garlic sauce | vindaloo n a very hot curry | yakitori n Japanese chicken on a skewer
`);
