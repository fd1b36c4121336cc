import { type Entry, entries } from "../meanings/entries.ts";

/** The internet, devices and games. Model-made. */
export const INTERNET: readonly Entry[] = entries(`
adblock/adblocker/adblockers u software that hides advertisements | admin n a person who runs a site or a group | adware u software that shows advertisements
airdrop d to drop by parachute, or send to a nearby device | app n a program for a phone or computer | autocomplete vn to finish a word that is being typed
autocorrect vn to mend spelling as it is typed | autofill vn to fill in a form automatically | autoplay vn to start playing by itself
autosave vn to save work automatically | autotune vn to correct a singer's pitch by computer | backend n the part of a program that users do not see
backlink n a link from another site | bitcoin n a digital money | bitrate n how much data is sent each second
blockchain n a shared record that is hard to alter | blocklist nv a list of what is not let in | allowlist nv a list of what is let in
blog nv a diary on the web | blogger n a person who writes a blog | blogpost n an entry in a blog | bluetooth u a short-range radio link
bot n a program that acts by itself | botnet n a network of hijacked computers | broadband n a fast link to the internet
bugfix n a change that mends a program | byte n a small unit of data | captcha n a test that tells people from programs
changelog n a list of a program's changes | chatbot n a program that holds a conversation | chatroom n a place to talk online
checkbox n a small box to tick on a screen | chiptune n music like an old video game's | clickbait nv a headline made to lure clicks
clickable a able to be clicked | clickthrough n a click on a link or advertisement | codebase n all of a program's code
codec n a program that packs sound or video | config n a program's settings | cosplay nv dressing up as a character
cosplayer n a person who dresses up as a character | cooldown n a wait before something can be used again
crossplay u play between different consoles | crosspost vn to post in several places | crowdfund v to raise money from many people
crowdsource v to get help from many people | crypto n digital money | cryptocurrency n digital money | cutscene n a short film in a video game
cyber a to do with computers | cyberattack n an attack on computers | cyberbully nv a person who bullies online
cybercrime n crime done with computers | cybersecurity u keeping computers safe | darknet n a hidden part of the internet
dashcam n a camera in a car | bodycam n a camera worn on the body | datacenter/datacentre/datacentres n a building full of computers
dataset n a collection of data | debuff vn to weaken a character in a game | deepfake nv a false video made by computer
defrag d to tidy a computer's disk | demonetize v to stop something from earning money | deplatform v to ban from a site | dev n a software developer
dongle n a small device that plugs in | doomscroll v to keep reading bad news online | downvote vn to vote against a post
dox/doxx/doxxed/doxxes/doxxing v to publish somebody's private details | dropdown n a menu that opens downwards
earbud n a tiny earphone | ebike n an electric bicycle | ebook n a book read on a screen | ecommerce u buying and selling online
email nv a message sent by computer | emoji n a small picture in a message | emoticon n a face made of typed signs | ereader n a device for reading books
esport n video games played as a sport | ethernet n a wired computer network | facecam n a camera on a player's face
fanart u pictures made by fans | fanfic n a story written by a fan | fanfiction n stories written by fans | favicon n a website's small icon
filename n the name of a computer file | filesystem n the way that a computer keeps files | fintech n technology for money
firmware u software built into a device | freemium n free at first, with extras to pay for | frontend n the part of a program that users see
gamepad n a controller for video games | gameplay n the way that a game is played | gamer n a person who plays video games
gamertag n a player's name online | gamify/gamification v to make into a game | geocache nv a hidden box that is found by satellite
geofence nv a boundary on a digital map | geolocate v to find where a device is | geotag d to mark with a place | gif n a short, looping picture
glitchy c full of small faults | google v to search the web | griefer n a player who spoils others' games | hackathon n a contest to build software
hacktivist n a person who hacks for a cause | handsfree a used without the hands | hashtag nd a word after a # that labels a post
hitbox n the part of a character that can be hit | homepage n a site's first page | homescreen n a phone's main screen | hotfix n an urgent mend to a program
hotkey n a key that is a shortcut | hotspot n a place with wireless internet | hoverboard n a self-balancing board on wheels
inbox nv where new messages arrive | influencer n a person who sways followers online | infographic n a picture that explains facts
internet n the worldwide network of computers | jpeg n a kind of picture file | keylogger n a program that records typing
laggy c slow to respond | leaderboard n a table of the best scores | lifehack n a trick that makes life easier | listicle n an article written as a list
liveblog d to write online as things happen | livestream vn to show online as it happens | livestreamer n a person who broadcasts online
loadout n a character's chosen equipment | lockscreen n what a locked phone shows | login n a name and password | logout n leaving an account
lootbox n a box of random prizes in a game | malware n harmful software | megapixel n a million dots of a picture | meme nv a joke that spreads online
metadata u data about data | metaverse n a shared virtual world | microblog nd a blog of short posts | microtransaction n a small purchase in a game
minigame n a small game inside a larger one | mod nv a change to a game; a moderator | modder n a person who alters games | multiplayer n a game for several people
multitouch a sensing several fingers at once | nerf v to make weaker in a game | netiquette u good manners online | newsfeed n a stream of news or posts
noob/newb/newbs n a beginner | offline a not connected | online a connected to the internet | overclock v to run a chip faster than intended
passcode n a secret number | passkey n a key that replaces a password | passphrase n a long password made of words | paywall nv a barrier that asks for payment
permadeath u losing a game's character for good | permalink n a link that does not change | phablet n a very large phone | phish v to trick into giving up passwords
photobomb vn to jump into somebody's photo | photoshop d to alter a picture by computer | platformer n a game of running and jumping
playlist n a list of songs or videos | playtest vn to try out a game | playthrough n one whole playing of a game | plugin n an extra part for a program
podcast nv a talk show to listen to online | podcaster n a person who makes podcasts | popup n a window or shop that appears suddenly
powerbank n a battery for charging devices | powerup n a boost in a game | preorder vn to order before release | pwn v to defeat utterly
ragequit/ragequits/ragequitting x to leave a game in anger | ransomware u software that locks files for money | reblog d to share another's post
remaster vn to make a better copy of a recording | repo n a store of program code | repost vn to post again | reshare vn to share again
reskin d to give a game a new look | respawn vn to come back to life in a game | retweet vn to pass on a short post | ringtone n the sound of a phone ringing
robocall nv a phone call from a machine | roguelike n a game of random levels and one life | screencap nd a picture of a screen
screencast n a video of a screen | screengrab nd a picture of a screen | screensaver n a picture on an idle screen | screenshare vn to show your screen to others
screenshot nd a picture of a screen | screentime u time spent looking at screens | scrollbar n a bar that moves a page | selfie n a photo of yourself
shadowban d to hide somebody's posts without telling them | sideload v to install an app from outside a store | sidequest n an extra task in a game
signup n joining a list or a site | sitemap n a list of a site's pages | smartphone n a phone that runs apps | smartwatch n a watch that runs apps
soundbar n a long, thin loudspeaker | spam nv unwanted messages | spambot n a program that sends spam | spammer n a sender of unwanted messages
spammy c like unwanted messages | speedrun/speedrunning n finishing a game as fast as possible | speedrunner n a player who races through games
spellcheck vn to check spelling by computer | spyware u software that spies | subreddit n a forum on one topic | subtweet vn to post about somebody unnamed
taskbar n a bar of open programs | techie n a person who knows technology | telehealth u health care from a distance | texter n a person who sends texts
timelapse n a film that speeds up time | timestamp nv a record of when something happened | toolbar n a row of buttons on a screen
tooltip n a hint that appears on a screen | touchpad n a pad that moves a pointer | touchscreen n a screen that is worked by touch | trackpad n a pad that moves a pointer
unban d to let in again | unbox v to take out of a box | unfollow vn to stop following online | unfriend v to remove as a friend online
uninstall v to remove a program | unmute v to turn sound back on | unpause v to start again after a pause | unsend/unsends/unsending x to take back a message
unsub d to cancel a subscription | unsubscribe v to stop getting something regularly | untag d to remove a label | upvote vn to vote for a post
username n a person's name on a site | videocall nv a call with pictures | videogame n a game played on a screen | vlog nv a diary in videos
vlogger n a person who makes a video diary | voicemail n a recorded phone message | walkthrough n a step-by-step guide | webcam n a camera on a computer
webcomic n a comic on the web | webinar n a class held online | webpage n a page of a website | website n a set of pages on the web | webtoon n a comic made for phones
wifi u a wireless link to the internet | wiki n a site that its readers edit | wishlist nv a list of things that are wanted | youtuber n a person who makes videos online
`);
