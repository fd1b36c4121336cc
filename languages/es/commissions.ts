/** Words that a child knows, and that are pleasant to be asked for. Model-labelled. */
export const COMMISSION_WORDS: readonly string[] = `
  abeja abrazo abrigo abril abrir abuela abuelo aceite acera actor adiós agua águila aguja aire alas aldea
  alegre aleta alga almeja alto alumno amable amar amiga amigo amor ancho ancla andar anillo animal antena
  antes arado araña árbol arco arena arete aroma arpa arroyo arroz arte asado atlas atleta aula autor
  avena avión aviso ayer ayuda azúcar azul bahía bailar baile balcón balón balsa banco banda bañera baño
  barba barco barra barrio barro bastón bata batido baúl bebé beber bebida beso bici bigote blanco blusa
  boca boda bola bolos bolsa bolso bombón bonito borde bosque bota bote botón bravo brazo brillo brisa
  broche broma bruja buceo bueno búho burro buscar buzón cabaña cabeza cable cabo cabra cacao cactus
  cadena café caja cajón caldo calle calma calor cama cámara camino camión camisa campo canal canela
  canica canoa cantar canto capa cara carbón careta cariño carne carpa carro carta cartel cartón casa
  casco cebra ceja cena cenar centro cera cerca cereal cereza cerro césped cesta cesto chal charco chico
  chiste choza ciclo cielo cien ciervo cima cinco cine cinta circo cisne cita ciudad claro clase clave
  clavo clima cobre coche cocina coco codo cofre cohete cojín cola colina collar color comer cometa comida
  conde conejo copa copo coral cordel coro corona correo correr corto cosa costa crema cresta cría cruce
  cruz cuadro cuatro cubo cuello cuento cuerda cuerpo cuervo cueva cuna curso curva dado dama danza dátil
  dato dedal dedo delfín deseo diario dibujo diente diez dinero disco doble doce doctor dorado dormir
  dragón ducha duende dueño dulce duna duque edad elfo enero enigma ensayo entrar equipo erizo escena
  escoba escudo espada espejo espiga espuma estar estilo estufa etapa fábula fácil falda fama faro farol
  fecha feliz feria fideo fiesta figura fila final firma flan flauta flecha flor flota foca foco forma
  foto frase fresa fresco frío fruta fruto fuego fuente fuerte fuerza fútbol gafas gaita gallo gamba ganar
  ganso garaje garza gato gema gemelo genio gente gesto girar globo goma gorila gorra gorro gota gracia
  grande granja grano grifo grillo gris grúa grupo guante guapo guía guiño guiso gusano gusto haba hablar
  hada halcón hamaca harina helado héroe hielo hierba hierro higo hija hijo hilo himno hogar hoja hola
  hombro hongo hora horno hotel hucha huella huerto hueso huevo humo humor idea idioma iglú iguana imán
  isla jabalí jabón jamón jardín jarra jarrón jaula jefe jinete jirafa joven joya juego jueves jugar jugo
  julio jungla junio kilo kiwi koala labio lado lago laguna lana lancha lápiz largo lata laurel lava lavar
  lazo leche lector leer lejos lengua lente lento leña león letra libre libro liebre lila lima limón
  limpio lince lindo línea lirio lista listo litro llama llano llave lleno lluvia lobo loma loro lucero
  lugar luna lunar lunes lupa maceta madera madre magia mago maíz maleta mamá manada mango mano manta
  mantel mañana mapa marcha marco marea marino marrón martes marzo masa mayo media médico medio melena
  melón menta menú mesa mesón meta metal metas metro miel miga mina minuto mirar mirlo mitad mito moda
  molino moneda mono monte mora morado morsa mosca moto motor mueble muela muelle mujer mula mundo muñeca
  mural muro museo musgo música nabo nácar nadar nadie nariz nata nave nevar nevera nido niebla nieta
  nieto nieve niña niño noble noche nombre norma norte nota novela nube nudo nueve nuevo nuez número
  nutria oasis obra ocaso océano ocho ocio oeste oficio ogro oído ojal olas oliva olivar olivo olla olmo
  olor once onda ópera orden oreja orilla oruga osito ostra otoño oveja ovillo padre paella página país
  pájaro pala palma palo paloma panal panda pañal papá papel parada pared pareja parque parte pasa pasar
  paseo paso pasta pastel pasto pastor pata patata patín patio pato patria pausa pavo payaso peca pedal
  peine pelo pelota pensar pepino pera percha perla perro pesar pesca pétalo piano pico piedra piel pierna
  pieza pijama pila piloto pinar pincel pino pintar pintor pinza piña piñata pirata piso pista plan plano
  planta plata plato playa plaza pluma poco poder poema poeta polen pollo polo polvo pomelo poni portal
  postal postre potro pozo prado precio premio prima primo prisa pueblo puente puerta puerto pulga pulgar
  pulpo puma punta punto puré queso quince radio raíz rama ramo rampa rana rápido rato ratón raya rayo
  real receta recreo regalo regar regla reina reino reír reloj remar remo reno reposo resta reto rico rima
  risa ritmo rizo roble robot roca rocío rojo ronda ropa rosa rosal rostro rubí rubio rueda ruido ruta
  sábado sábana saber sabio sabor saco sala salida salir salmón salón salsa saltar salto salud saludo
  sandía sano santo sapo sartén sastre sauce seda seis sello selva semana senda sentir señal señor señora
  sereno serie seta sierra siesta siete siglo signo silla sillón sirena sitio sobre sofá solar sombra
  sonar sonido soñar sopa soplo suave subir suelo sueño suerte suma sumar tabla taco talla taller tallo
  tambor tango tapa tapiz tarde tarea tarro tarta taxi taza tazón teatro techo tecla teja tejado tela tema
  tener tenis tesoro texto tiempo tienda tierra tigre tijera timbre timón tinta tirar títere tiza toalla
  tocar toldo tomar tomate tono topo toro torre torta traje tramo trapo trato trébol trece tren trenza
  tres tribu trigo trineo trofeo trompo tronco trono trozo trucha truco trueno tubo tucán túnel turno
  turrón único unir uvas vaca vagón valle valor vals vapor vaso vecino vela velero vencer venir venta
  verano verbo verdad verde verso viaje vida vidrio viento viña violín visita vista vivir vocal volar
  volcán vuelo vuelta yate yegua yema yeso yogur zapato zarza zona zorro zumo zurdo
`
  .trim()
  .split(/\s+/);
