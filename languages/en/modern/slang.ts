import { type Entry, entries } from "../meanings/entries.ts";

/** Everyday slang. Model-made. */
export const SLANG: readonly Entry[] = entries(`
adorbs a adorable | adorkable a awkward in a charming way | adulting u doing the dull jobs of a grown-up | aggro u aggressive behaviour
argh/aargh x a cry of frustration | aww x a cry at something sweet | awesomeness u being wonderful | backstory n what happened before a story
bae n a sweetheart | bestie n a best friend | bingeable a hard to stop watching | bingewatch v to watch many episodes in a row | bleh x a sound of boredom or disgust
bling nv flashy jewellery | boop vn to tap gently on the nose | bougie a fond of fancy things | brainiac n a very clever person | brainrot u silly stuff that dulls the mind
bridezilla n a very demanding bride | bro n a brother or friend | bromance n a close friendship between men | bruh x a cry of disbelief | buzzkill n something that spoils the fun
catfish nv a fish with whiskers; to fool with a false identity | celeb n a famous person | cheugy a out of date, and trying too hard | chillax v to calm down and relax
chonk n a plump animal | chonky c plump | clapback n a sharp reply | collab nd a piece of joint work | combo n a combination | convo n a conversation
cringey/cringy/cringier/cringiest a embarrassing | cringeworthy a embarrassing | defo r definitely | delish a delicious | delulu a fooling oneself
deets u details | derp nv a silly mistake | derpy c silly and clumsy | doggo n a dog | doh x a cry at one's own mistake | duh x that is obvious! | dunno x do not know
eek x a cry of alarm | emo n a style of emotional rock music | facepalm vn to cover one's face in dismay | fam n family, or close friends | fanbase n all of somebody's fans
fanboy nv a devoted male fan | fangirl nv a devoted female fan | fandom n a community of fans | fav/fave/faves n a favourite | fomo u the fear of missing out
floof n a fluffy animal | floofy c very fluffy | frenemy n a friend who is also a rival | friendzone vn to treat as only a friend | funemployed a happily out of work
gaslight v to make somebody doubt their own mind | gatekeep/gatekeeps/gatekeeping x to decide who may join in | ginormous a huge | glam a glamorous
glowup n a change for the better | gimme x give me | gonna x going to | gotta x have got to | gotcha n a trap; I have caught you | grr x a growl | haha/hehe x a laugh
hangry c cross from hunger | hater n a person who always finds fault | headcanon n a fan's own belief about a story | hella r very | highkey r openly
homie n a close friend | humblebrag dn to boast while seeming modest | ick n a sudden feeling of disgust | innit x is it not? | inspo n inspiration
janky c badly made | jeez x a cry of annoyance | kiddo n a child | kinda r somewhat | legit a real; honest | lemme x let me | lol nv laughing out loud
lowkey r quietly; a little | mansplain v to explain in a way that talks down | meetup n an informal meeting | meh x a sound of not caring | merch u goods sold to fans
mindblowing a astonishing | mwah x the sound of a kiss | natch r naturally | nerdy c keen on brainy things | newbie n a beginner | nom vn to eat with pleasure
normie n an ordinary person | obvs r obviously | oof x a sound of being winded | outta x out of | overshare v to tell too much about oneself
pfft x a sound of scorn | pic n a picture | preggers a pregnant | pupper n a puppy | rando n a stranger | relatable a easy to feel for
rizz nv charm | sadface n an unhappy look | sesh n a session | sheesh x a cry of disbelief | shoutout n a public thank-you | simp nv a person who fawns
sitch n a situation | situationship n a romance with no name | smol a small and cute | snarky c mocking | sorta r somewhat | soz x sorry | stan nv a devoted fan
sus a suspicious | swole a very muscular | tryhard n a person who tries too hard | tween n a child of about ten to twelve | uncool a not fashionable
vacay n a vacation | vibe nv a mood or feeling | vibey a having a pleasant mood | wanna x want to | wannabe n a person who wishes to be like another
wassup x what is happening? | welp x oh well | whatevs x whatever | woah x a cry of surprise | woohoo x a cry of joy | woot x a cry of triumph
yall x all of you | yas/yass x an excited yes | yay x a cry of joy | yeehaw x a cowboy's cheer | yeet v to throw hard | yikes x a cry of alarm
yolo x you only live once | zhuzh v to make smarter or livelier | zoomer n a person born around the year 2000 | zoomies u a pet's burst of running | zzz x the sound of sleep
`);
