/** Words that a child knows, and that are pleasant to be asked for. Model-labelled. */
export const COMMISSION_WORDS: readonly string[] = `
  abri acier acteur agneau aider aigle aile aimant aimer aîné ainsi aire aise album algue allée aller allô
  amande amie amitié amour ananas ancre ange angle animal anneau année août appel arbre arche argent
  argile armure arôme astre atlas atome atout aube aurore auteur auto autre avenir avion avis avocat
  avoine avril azur bagage bague baie bain balade balai balcon balle ballet ballon bambou banane banc
  bande barbe barque bassin bateau bâton beau beauté bébé bélier belle béret berger beurre bidon bijou
  bille billet bison bisou blague blanc bleu bloc blond bocal bœuf boire bois boîte bonbon bond bonnet
  bord botte bouche boucle boue bouée bougie boule bouton bras brave bravo brebis brin brique brise brosse
  bruit brume brun bûche buffle bulle bureau cabane cabine cacao cactus cadeau cadre café cage cahier
  caisse câlin calme camion camp canal canapé canard canne canoë canot cape carafe carnet carpe carré
  carte carton case casque castor cause cave cèdre cent cercle cerf cerise chaîne chaise chalet champ
  chance chant chat chaton chaud chef chemin chêne cheval cheveu chèvre chien chiot chose chou ciel cigale
  cime cinéma cinq cire cirque cité citron clair classe cloche clou clown cobra cochon coco cœur coffre
  coin colis colle comète compas conte copain copie copine coque corail corde corne corps côte coton coude
  coupe cour courir course cousin crabe craie crayon crème crêpe crête cube cuir cygne dame danse danser
  date datte début décor défi dent désert dessin deux devoir dinde dîner dire disque doigt domino donner
  doré dormir douce douche doux douze dragon drap droit droite drôle dune éclair école écorce écran écrire
  écume écurie élan élève elfe encre enfant énigme entrée épée épice épine éponge équipe érable espace
  espoir essai étable étage étang étape état étoile étude étui fable face facile faim faon farce farine
  faucon ferme festin fête fève fier figue figure filet fille film fils flamme flèche fleur fleuve flocon
  flot flûte foin foire fond force forêt forme fort four fourmi foyer frais fraise frère frite froid front
  fruit fumée fusée gagner galet galop gant garage garçon gare gâteau gaufre gazon géant gelée génie genou
  gentil geste gilet girafe gîte givre glace gland globe golf gomme gourde goût goûter goutte grain graine
  grand grange gris grotte groupe grue guêpe guide habit haie hamac harpe haut herbe héron héros hêtre
  heure hibou hiver homard hôtel hotte huile huit huître humour idée igloo image iris jambe jambon jardin
  jaune jeton jeudi jeune joie joli joue jouer jouet jour joyeux judo juin jument jungle jupe kayak kiwi
  koala lacet laine lait laitue lama lampe lancer lande langue lapin large lave laver leçon léger légume
  lent lettre lever lézard liane libre lien lierre lieu lièvre ligne lilas linge lion lionne lire liste
  litre livre loin loisir long loto loup loupe lourd loutre louve lueur luge lundi lune lutin lycée magie
  main maire maïs maison malin malle maman mamie manège manger mangue marché mardi mare marée marin marron
  mars masque matin mauve melon mener menthe menton menu merci mère merle mesure métal météo métier mètre
  métro meuble midi miel miette mille mime mine minuit minute miroir mode monde mont montre morse moteur
  moto mouche moule moulin mousse mouton muguet mule mûre musée nage nager nappe natte nature navet navire
  neige nette neuf neveu nièce noble noël nœud noir noix nombre nord note noter noyau nuage nuit numéro
  oasis objet océan odeur œuf œuvre ogre oignon oiseau olive ombre oncle onde ongle onze opéra orage
  orange ordre orée orgue orme orteil ortie otarie ouest ours ourson outil ouvrir ovale page paille pain
  paire paix palais palme panda panier paon papa papier paquet parc parent parfum parler parole partir
  passer pâte patin patte pause pavé pays peau pêche peigne pelle pelote pensée pente pépin perdre père
  perle pétale petit phare phoque photo phrase piano pièce pied pierre pigeon pile pilote pince pion
  pirate piste pizza place plage plaine plan plante plat plein pluie plume poche poème poésie poète poids
  point poire pois poivre pôle poli pomme pompe poney pont port porte poser poste potion pouce poule
  poulet poulpe poupée prince prix prune puce puits pull puma purée puzzle pyjama quai quatre queue quille
  racine radeau radio radis rail raisin raison rame rampe rang rapide rare râteau rayon récit règle reine
  renard renne repas repos requin reste rester rêve réveil rêver rideau rime rire rivage rive robe robot
  roche rocher roman rond ronde rose roseau rosée roue rouge route roux royal ruban rubis ruche ruse sable
  sabot sage saison salade salle salon saluer salut samedi santé sapin sauce saule saumon saut sauter
  sauver savant savoir savon scène scie seau secret seize selle semer sens sentir sept série serre seul
  siècle siège sieste signe singe sirène sirop site sœur soie soif soin soir soirée soleil somme songe
  sortie sortir soupe source souris sport stade statue stylo sucre suite table talent talon tamis tante
  tapis tarte tasse taupe taxi temps tenir tennis tente tenue terre tête texte thème thon ticket tige
  tigre timbre tirer tiroir tissu titre toile toit tomate tortue toupie tour trace train trait trèfle
  treize trésor tresse tribu tricot trier trio trois trompe tronc trône trou truite tube tuile tulipe
  tunnel tuyau unir unité usine utile vache vague valise vallée valse vapeur vase veau vélo venir vent
  ventre verbe verger verre vert veste viande vigne villa ville vingt violet violon virage visage visite
  vite vitre vivre voile voisin voix volcan voler volet voyage wagon yaourt yeux zèbre zéro zone
`
  .trim()
  .split(/\s+/);
