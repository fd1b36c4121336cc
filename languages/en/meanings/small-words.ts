import { type Entry, entries } from "./entries.ts";

/** Two-letter words, and the grammar that WordNet leaves out. Model-made. */
export const SMALL_WORDS: readonly Entry[] = entries(`
aa n rough lava | ab n a muscle of the stomach | ad n an advertisement | ae a one, in Scots | ag u agriculture
ah x a cry of surprise or pleasure | ai n a three-toed sloth | al n an Indian mulberry tree
an x one; used before a vowel | ar n the letter R | as x in the way that; while | at x in a place, or on a time
aw x a cry of pity or fondness | ax nv a tool for chopping wood | ay x yes | ba n the soul, in ancient Egypt
be/am/is/are/was/were/been x to exist; to have some quality | bi a attracted to both men and women
bo n a friend | by x near; through the work of | ch x I, in old dialect | da n a father | de x of, in names
di u gods, in Latin | do/does/doing/did/done x to carry out an action | ea n a river, in dialect | ed u education
ee u an eye, in Scots | ef n the letter F | eh x a sound that asks a question | el n the letter L
em n the letter M; a printer's measure | en n the letter N; a printer's measure | er x a sound of hesitation
es u the letter S | et x ate, in dialect | ew/eww x a cry of disgust | ex n a former partner
fa n the fourth note of a scale | fe n a Hebrew letter | fy x a cry of disapproval | gi n a suit worn for judo or karate
go/goes/going/went/gone x to move from one place to another | gu n a fiddle from Shetland | ha x a cry of triumph
he x that man or boy | hi x hello | hm/hmm x a sound made while thinking | ho x a call for attention
id n the mind's instincts | if x on the condition that | in x inside | io x a cry of joy | it x that thing
ja x yes, in South Africa | jo u a sweetheart, in Scots | ka n the spirit, in ancient Egypt | ki n life energy
ko n a Maori digging stick | ky u cattle, in Scots | la n the sixth note of a scale | li n a Chinese measure of distance
lo x look! | ma n a mother | me x the person who is speaking | mi n the third note of a scale
mm x a sound of agreement or pleasure | mo n a moment | mu n a Greek letter | my x belonging to me
na x no, in Scots | ne x not, in old English | no x not any; the opposite of yes | nu n a Greek letter
ny x near, in old spelling | ob n an objection | od n a force once thought to fill nature
oe n a grandchild, in Scots | of x belonging to; made from | oh x a cry of surprise | oi x a shout for attention
ok a all right | om n a sacred sound that is chanted | on x resting upon; working | oo n wool, in Scots
op n an operation | or x a word that joins choices | os u a bone | ou n a man, in South Africa | ow x a cry of pain
ox u a bull that is kept to pull loads | oy x a cry of dismay | pa n a father | pe n a Hebrew letter
pi n the distance round a circle divided by its width | po n a chamber pot | qi n life energy, in Chinese thought
re x about; the second note of a scale | sh/shh x be quiet! | si n the seventh note of a scale
so x to such a degree; therefore | st x be quiet! | ta x thank you | te n the seventh note of a scale
ti n the seventh note of a scale | to x towards | ug v to dread, in dialect | uh x a sound of hesitation
um x a sound of hesitation | un x one, in dialect | up r towards a higher place | ur x a sound of hesitation
us x you and me | ut n the first note of an old scale | we x I and others | wo n woe | xi n a Greek letter
xu u a coin of Vietnam | ya x you | ye x you, in old English | yo x a call of greeting | yu n a precious jade
za n pizza | zo n a cross between a yak and a cow
the x a word that points to a known thing | and x also; added to | but x however; except | for x meant to go to
nor x and not | she x that woman or girl | her/hers x that woman or girl; belonging to her | him x that man or boy
his x belonging to him | its x belonging to it | our/ours x belonging to us | you x the person who is spoken to
your/yours x belonging to you | they/them x those people or things | their/theirs x belonging to them
this/these x the one that is here | that/those x the one that is there | who/whom x which person
whose x belonging to which person | what x which thing | when x at what time | where x in what place
which x what one | why x for what reason | how x in what way | with x together; using | without x not having
from x starting at | into x to the inside of | onto x to a place on | upon x on | unto x to | than x compared with
since x from that time; because | until x up to the time that | unless x except if | because x for the reason that
although x even though | whether x if one or the other | whereas x while, on the other hand | via x by way of
per x for each | among/amongst x in the middle of | amid/amidst x in the middle of | against x in opposition to
beside x next to | during x in the course of | toward/towards x in the direction of | versus x against
whilst x while | lest x for fear that | else r other; otherwise | could x was able to | would x was willing to
should x ought to | shall x is going to | ought x should | cannot x is not able to | yes x a word of agreement
myself x me, and nobody else | yourself/yourselves x you, and nobody else | himself x him, and nobody else
herself x her, and nobody else | itself x it, and nothing else | ourselves x us, and nobody else
themselves x them, and nobody else | oneself x one's own self | anyone/anybody x any person | anything x any thing
everyone/everybody x every person | everything x all things | something x some thing | whoever x any person who
whenever x at any time that | thou/thee x you, in old English | thy/thine x your, in old English
hey x a call for attention | aha x a cry of discovery | ugh x a cry of disgust | oops x a cry at a small mistake
ouch x a cry of pain | huh x a sound of puzzlement | nope/nah x no | yep/yup x yes | ahoy x a sailor's call
phew/whew x a sigh of relief | whoa x stop! | yum x a sound of enjoying food | yuck x a cry of disgust
have/having x to own or hold | men u more than one man | people u human beings | others u different people or things
`);
