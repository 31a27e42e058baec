-- The starter dungeon, loaded once into a new database.
--
-- Source 'community' marks the community's own figures: its items and prices, its tables, and the
-- ranges and totals of its encounters. Source 'starter' marks ours, written to fill what it lacks.
-- Every theme, enemy and description is ours, but for the names Cerdo and Ciervo.
--
-- The content goes into temporary tables that name things, and the end of the file turns names into ids.
-- Room types: 0 any, 1 comun, 2 bonus, 3 jefe, 4 evento.

INSERT INTO tiers (number, weapon_mod, armour_mod, description) VALUES
(1, 0, 0, 'Principiante'),
(2, 1, 1, 'Intermedio'),
(3, 2, 2, 'Avanzado'),
(4, 3, 3, 'Experto');

INSERT INTO floors (number, tier, bonus, common_rooms, theme, description) VALUES
(1, 1, 0, 4, 'La guarida de los Gemelos', 'Bodegas tomadas por una banda y sus dos jefes.'),
(2, 1, 2, 4, 'El laberinto de arena', 'Muros que el viento entierra y desentierra.'),
(3, 1, 4, 4, 'El bosque de la luna roja', 'Nieve, pinos y aullidos bajo techo de roca.'),
(4, 1, 6, 4, 'El salón de la súcubo', 'Sedas, cadenas y olor a azufre.'),
(5, 1, 8, 4, 'La última muralla', 'Un cuartel convertido en arena de combate.'),
(6, 2, 0, 4, 'La catedral del castigo', 'Naves oscuras donde la penitencia no termina.'),
(7, 2, 2, 4, 'La forja enana', 'Hornos y talleres que nadie apagó.'),
(8, 2, 4, 4, 'El taller de las muñecas', 'Estantes llenos de ojos de cristal.'),
(9, 2, 6, 4, 'El jardín de las esporas', 'Hongos altos como torres y un aire que adormece.'),
(10, 2, 8, 4, 'El puerto ahogado', 'Muelles podridos a orillas de un mar subterráneo.'),
(11, 3, 0, 4, 'La biblioteca prohibida', 'Pasillos de libros que no quieren ser leídos.'),
(12, 3, 2, 4, 'La colmena de ámbar', 'Galerías de cera con viajeros atrapados dentro.'),
(13, 3, 4, 4, 'El palacio de los espejos', 'Cada puerta da a una sala casi igual.'),
(14, 3, 6, 4, 'El osario de los gigantes', 'Se camina entre costillas grandes como puentes.'),
(15, 3, 8, 4, 'La torre de la tormenta', 'Un pozo vertical con un temporal encerrado.'),
(16, 4, 0, 4, 'El río de magma', 'Islas de basalto a la deriva.'),
(17, 4, 2, 4, 'El reloj detenido', 'El interior de una máquina parada a medianoche.'),
(18, 4, 4, 4, 'El observatorio del vacío', 'Cúpulas abiertas a un cielo que no es el nuestro.'),
(19, 4, 6, 4, 'El tribunal de las sombras', 'Aquí declaran los que dejasteis atrás.'),
(20, 4, 8, 4, 'El corazón de la culpa', 'El fondo del dungeon late.');

-- Items -----------------------------------------------------------------------------------

-- Gemas varias is 3d8 gems of 5 gold each.
CREATE TEMP TABLE community_items (name, type, base_price, price_dice, modifiable, description);
INSERT INTO community_items (name, type, base_price, price_dice, modifiable, description) VALUES
('Daga', 'arma', 3, '', 1, 'Hoja corta, fácil de esconder.'),
('Cimitarra', 'arma', 8, '', 1, 'Curva y ligera, hecha para el tajo.'),
('Espada corta', 'arma', 8, '', 1, 'Ágil en pasillos estrechos.'),
('Espada larga', 'arma', 15, '', 1, 'A una o dos manos; nunca sobra.'),
('Espadón (gran espada)', 'arma', 25, '', 1, 'Pide dos manos y mucho sitio.'),
('Hacha de mano', 'arma', 5, '', 1, 'Sirve para la leña y para lanzarla.'),
('Hacha de batalla', 'arma', 13, '', 1, 'Abre escudos de un golpe.'),
('Gran hacha', 'arma', 23, '', 1, 'Lenta, pesada y definitiva.'),
('Maza', 'arma', 8, '', 1, 'Abolla lo que no puede cortar.'),
('Martillo de guerra', 'arma', 15, '', 1, 'Pensado contra las armaduras.'),
('Martillo ligero', 'arma', 5, '', 1, 'Equilibrado para arrojarlo.'),
('Lanza', 'arma', 3, '', 1, 'Mantiene al enemigo a distancia.'),
('Jabalinas (x3)', 'arma', 5, '', 1, 'Un haz de tres, listas para volar.'),
('Tridente', 'arma', 10, '', 1, 'Tres puntas que atrapan y desarman.'),
('Estoque', 'arma', 15, '', 1, 'Busca las rendijas de la coraza.'),
('Carcaj', 'arma', 13, '', 1, 'De cuero, con sus flechas.'),
('Arco corto', 'arma', 13, '', 1, 'Rápido de tensar.'),
('Arco largo', 'arma', 25, '', 1, 'Alcanza el otro extremo de la sala.'),
('Ballesta ligera', 'arma', 15, '', 1, 'Certera, aunque lenta de cargar.'),
('Espadón +1', 'arma', 30, '', 0, 'Un mandoble con el filo ya encantado.'),
('Acolchada', 'armadura', 5, '', 1, 'Capas de tela cosida.'),
('Cuero', 'armadura', 8, '', 1, 'Curtido, flexible y callado.'),
('Cuero tachonado', 'armadura', 13, '', 1, 'Reforzado con remaches.'),
('Cuero tachonado alta calidad', 'armadura', 15, '', 0, 'Obra de un buen guarnicionero.'),
('Armadura de pieles', 'armadura', 10, '', 1, 'Abriga tanto como protege.'),
('Coraza', 'armadura', 25, '', 1, 'Cubre el torso y deja libres los brazos.'),
('Camisa de malla', 'armadura', 30, '', 1, 'Anillas finas bajo la ropa.'),
('Armadura de escamas', 'armadura', 40, '', 1, 'Láminas solapadas que tintinean.'),
('Armadura escamas negras', 'armadura', 50, '', 0, 'Pavonada para no reflejar la luz.'),
('Cota Guarnecida', 'armadura', 75, '', 1, 'Malla con placas en los puntos débiles.'),
('Cota de malla', 'armadura', 125, '', 1, 'De la cabeza a las rodillas.'),
('Capa de movilidad', 'armadura', 8, '', 0, 'No estorba al correr ni al trepar.'),
('Escudo de madera', 'armadura', 5, '', 1, 'Tablas de roble y un aro de hierro.'),
('Escudo metálico', 'armadura', 13, '', 1, 'Aguanta más de un asedio.'),
('Escudo de Torre', 'armadura', 20, '', 1, 'Un muro que se lleva al brazo.'),
('Casco simple (cuero)', 'armadura', 5, '', 0, 'Mejor que nada.'),
('Casco simple (metal)', 'armadura', 5, '', 0, 'Un capacete sin adornos.'),
('Casco reforzado', 'armadura', 13, '', 0, 'Con nasal y carrilleras.'),
('Guantes cuero tachonado', 'armadura', 8, '', 0, 'Protegen los nudillos.'),
('Grebas de hierro', 'armadura', 10, '', 0, 'Guardan las espinillas.'),
('Armadura de placas', 'armadura', 100, '', 1, 'Acero de pies a cabeza.'),
('Collar de cobre simple', 'otro', 5, '', 0, 'Deja una marca verde en el cuello.'),
('Sortija de hierro oxidada', 'otro', 3, '', 0, 'Alguien la llevó muchos años.'),
('Bolsa gemas diminutas (cuarzo)', 'otro', 10, '', 0, 'Brillan más de lo que valen.'),
('Amuleto de hueso tallado', 'otro', 8, '', 0, 'Representa un animal irreconocible.'),
('Trozo de tela élfica resistente', 'otro', 12, '', 0, 'No se rasga ni se mancha.'),
('Garra de bestia montada en plata', 'otro', 15, '', 0, 'El trofeo de un cazador.'),
('Bolsa especias raras', 'otro', 20, '', 0, 'Se huele desde la sala anterior.'),
('Pergamino viejo con runas ilegibles', 'otro', 8, '', 0, 'Un erudito quizá le saque algo.'),
('Estatuilla de barro sagrado (rota)', 'otro', 6, '', 0, 'Le falta la cabeza.'),
('Moneda antigua (coleccionable)', 'otro', 15, '', 0, 'De un reino que ya no existe.'),
('Copa de bronce golpeada', 'otro', 10, '', 0, 'Sobrevivió a muchos brindis.'),
('Pequeño cofre bisagras oxidadas', 'otro', 12, '', 0, 'Vacío, pero bien labrado.'),
('Piedra mágica apagada (sin poder)', 'otro', 20, '', 0, 'Aún está tibia.'),
('Perla pequeña', 'otro', 25, '', 0, 'Casi redonda.'),
('Lingote de plata', 'otro', 40, '', 0, 'Con el sello de una ceca.'),
('Collar con rubí diminuto', 'otro', 50, '', 0, 'Una gota roja en una cadena fina.'),
('Máscara ceremonial de madera', 'otro', 15, '', 0, 'Sonríe de un modo incómodo.'),
('Botella de vino añejo', 'otro', 30, '', 0, 'Con el lacre intacto.'),
('Corona rota de hierro', 'otro', 20, '', 0, 'Partida por la mitad.'),
('Reliquia enigmática', 'otro', NULL, '1d20x5', 0, 'Cada tasador dice un precio.'),
('Poción de fortuna', 'consumible', 10, '', 0, 'Un trago de buena suerte.'),
('Saco de raciones', 'consumible', 50, '', 0, 'Comida seca para el camino.'),
('Piedra luminosa', 'equipo', 20, '', 0, 'Alumbra sin llama.'),
('Anillo +1 (menor)', 'equipo', 20, '', 0, 'Un encantamiento modesto.'),
('Amuleto chispa (menor)', 'equipo', 20, '', 0, 'Basta para prender una mecha.'),
('Bomba', 'consumible', 30, '', 0, 'Enciéndela y apártate.'),
('Ración mágica grupal', 'consumible', 40, '', 0, 'Una hogaza que alcanza para todos.'),
('Aleación Tier 1', 'material', 25, '', 0, 'Metal para mejorar el equipo.'),
('Mapa del dungeon', 'otro', 10, '', 0, 'Casi todo coincide.'),
('Obsidiana Roja', 'material', 2, '', 0, 'La moneda de los pisos hondos.'),
('Hachas Gemelas de los Hermanos', 'arma', 20, '', 0, 'Nunca se separan mucho.'),
('Amuleto de Sangre Compartida', 'equipo', 20, '', 0, 'Late al ritmo de otro corazón.'),
('Cinturón de Fuerza Salvaje', 'equipo', 20, '', 0, 'De piel de jabalí.'),
('Bolsa de Monedas Negras', 'otro', 50, '', 0, 'Tiznadas, pero de buena ley.'),
('Tatuaje de los Gemelos', 'equipo', 20, '', 0, 'Tinta que busca piel nueva.'),
('Fragmento del Nexo', 'consumible', 75, '', 0, 'Vibra cerca de los portales.'),
('Mandíbula del Coloso', 'equipo', 30, '', 0, 'Un hueso del tamaño de un escudo.'),
('Hacha de Cráneo Roto', 'arma', 30, '', 0, 'Su contrapeso fue una calavera.'),
('Cuerno del Laberinto Perdido', 'equipo', 30, '', 0, 'Su eco señala la salida.'),
('Sandalias del Errante', 'armadura', 30, '', 0, 'No dejan huella en la arena.'),
('Foco del Nigromante de Arena', 'equipo', 30, '', 0, 'Un reloj cuya arena sube.'),
('Piedra del Juicio del Minotauro', 'equipo', 30, '', 0, 'Pesa más en manos culpables.'),
('Garras de Hielo del Licántropo', 'arma', 40, '', 0, 'No se derriten.'),
('Capa Invernal de la Luna Roja', 'armadura', 40, '', 0, 'Pelaje blanco con reflejos rojos.'),
('Colmillo Helado', 'material', 40, '', 0, 'Escarcha lo que toca.'),
('Fragmento de Hielo Eterno', 'consumible', 80, '', 0, 'Un invierno entero en un puño.'),
('Amuleto de Instinto Salvaje', 'equipo', 40, '', 0, 'Eriza el vello ante el peligro.'),
('Bolsa de Monedas Impresionante', 'otro', 100, '', 0, 'Cuesta cerrarla.'),
('Botas de Salto Fásico', 'armadura', 50, '', 0, 'Un paso aquí y el siguiente allá.'),
('Colmillo Ígneo del Sabueso Infernal', 'arma', 50, '', 0, 'Todavía humea.'),
('Alas Espectrales', 'equipo', 50, '', 0, 'Se ven solo de reojo.'),
('Mangual Barbed Demon', 'arma', 50, '', 0, 'Todo púas, mango incluido.'),
('Capa de Seda Tenebrosa', 'armadura', 50, '', 0, 'Se traga la luz de las antorchas.'),
('Corazón Encadenado de la Súcubo', 'equipo', 50, '', 0, 'Susurra promesas.'),
('Vendas de Knuckles', 'armadura', 60, '', 0, 'Endurecidas por mil combates.'),
('Collar de Potencial Liberado', 'equipo', 60, '', 0, 'Afloja los límites de quien lo lleva.'),
('Grebas Ultra Pesadas', 'armadura', 60, '', 0, 'Quitárselas es una liberación.'),
('Mosquete Personalizado', 'arma', 60, '', 0, 'Ajustado pieza a pieza.'),
('Armadura del Letargo', 'armadura', 60, '', 0, 'Tan cómoda que da sueño.'),
('Amuleto del Protagonista', 'equipo', 60, '', 0, 'Todo parece girar a tu alrededor.'),
('Espada del Voto Irrompible', 'arma', 70, '', 0, 'Entera mientras lo esté la promesa.'),
('Armadura de la Agonía Envuelta', 'armadura', 70, '', 0, 'Las espinas van por dentro.'),
('Yelmo del Ojo Sagrado', 'armadura', 70, '', 0, 'Un ojo grabado que no parpadea.'),
('Cadenas del Juramento Inquebrantable', 'armadura', 70, '', 0, 'Cada eslabón es una palabra dada.'),
('Rosario de la Devoción Ciega', 'equipo', 70, '', 0, 'Cuentas gastadas de tanto rezar.'),
('Reliquia del Último Mandato', 'equipo', 70, '', 0, 'Guarda una orden sin cumplir.'),
('Espina del Martirio Silente', 'arma', 70, '', 0, 'Hiere sin un ruido.'),
('Capucha del Silencio Devoto', 'armadura', 70, '', 0, 'Apaga la voz y los pasos.'),
('Cadenas de Condena', 'arma', 70, '', 0, 'Se enroscan solas.'),
('Rosario de Lágrimas Encarnadas', 'equipo', 70, '', 0, 'Siempre está húmedo.'),
('Pecho del Flagelante', 'armadura', 70, '', 0, 'Un peto surcado de marcas.'),
('Reliquia del Último Aliento', 'arma', 70, '', 0, 'Suspira al golpear.'),
('Jetpack', 'armadura', 80, '', 0, 'Ingeniería enana; aterrizar es cosa tuya.'),
('Piedra Brillosa', 'equipo', 80, '', 0, 'El orgullo de un minero.'),
('Guja Perfora Dragones', 'arma', 80, '', 0, 'Forjada para atravesar escamas.'),
('Escudo de la Guardia Pesada', 'armadura', 80, '', 0, 'Se clava en el suelo.'),
('Balistita', 'arma', 80, '', 0, 'Un arma de asedio de bolsillo.'),
('Martillo al Rojo Vivo', 'arma', 80, '', 0, 'Nunca llegó a enfriarse.'),
('Motosierra de Muñeca Espantosa', 'arma', 90, '', 0, 'Arranca con una risita.'),
('Pistola de Clavos', 'arma', 90, '', 0, 'Una herramienta con malas intenciones.'),
('Bastón del Maestro de las Muñecas', 'arma', 90, '', 0, 'De él cuelgan hilos invisibles.'),
('Vestido de Muñeca Espantosa', 'armadura', 90, '', 0, 'Encaje sobre alambre.'),
('Guadaña de Muñeca Espantosa', 'arma', 90, '', 0, 'Con un lazo rosa en el mango.'),
('Engranajes de Muñeca Espantosa', 'material', 90, '', 0, 'Siguen girando.'),
('Sombrero de copa elegante', 'equipo', 10, '', 0, 'Impecable, pese al lugar.'),
('Anillo de magia +1', 'equipo', 10, '', 0, 'Da un empujón a los conjuros.'),
('Amuleto de chispa', 'equipo', 10, '', 0, 'Chisporrotea al frotarlo.'),
('Gemas varias', 'otro', NULL, '3d8x5', 0, '3d8 gemas, de 5 de oro cada una.'),
('Anillo del Sol Agrietado', 'equipo', 20, '', 0, 'Da calor de mediodía.'),
('Hacha de Arena Roja', 'arma', 20, '', 0, 'Suelta polvo a cada golpe.'),
('Amuleto del Chamán Polvoriento', 'equipo', 20, '', 0, 'Plumas, cuentas y arena.'),
('Guanteletes del Quebrarrocas', 'armadura', 20, '', 0, 'La piedra cede ante ellos.'),
('Anillo del Vaho', 'equipo', 30, '', 0, 'Envuelve la mano en niebla.'),
('Guantes de Nieve Eterna', 'armadura', 30, '', 0, 'Fríos por fuera, cálidos por dentro.'),
('Broche de Lobo Blanco', 'equipo', 30, '', 0, 'La insignia de la manada.'),
('Linterna de Escarcha', 'equipo', 30, '', 0, 'Su llama es azul y enfría.'),
('Daga de Seda Sombría', 'arma', 40, '', 0, 'Fina como un hilo.'),
('Anillo del Eco Sombrío', 'equipo', 40, '', 0, 'Repite el último susurro.'),
('Armadura de Acero Infernal', 'armadura', 40, '', 0, 'Templada en azufre.'),
('Látigo del Deseo y la Ruina', 'arma', 40, '', 0, 'Atrae antes de herir.'),
('Boxer del Monje Errante', 'arma', 50, '', 0, 'Gastado de tanto entrenar.'),
('Manto del Héroe', 'equipo', 50, '', 0, 'Ondea aunque no haya viento.'),
('Alabarda de la Guardia Caída', 'arma', 50, '', 0, 'Su dueño no dejó el puesto.'),
('Anillo de la Última Muralla', 'equipo', 50, '', 0, 'Para quien se queda atrás.'),
('Poción de Furia Fanática', 'consumible', 60, '', 0, 'Borra el miedo y la prudencia.'),
('Fragmento Mea Culpa núcleo 2', 'arma', 60, '', 0, 'Parte de un arma mayor.'),
('Rosario del Castigo Eterno', 'equipo', 60, '', 0, 'Nunca se llega a la última cuenta.'),
('Fragmento Mea Culpa núcleo 1', 'armadura', 60, '', 0, 'Parte de una armadura mayor.'),
('Runa Enana de Fortaleza', 'consumible', 70, '', 0, 'Se quiebra para dar aguante.'),
('Fragmento Mea Culpa 1 (herraduras)', 'equipo', 70, '', 0, 'Para una montura legendaria.'),
('Mirilla de Precisión', 'armadura', 70, '', 0, 'Lentes que se ajustan solas.'),
('Fragmento Mea Culpa 2 (armadura equina)', 'armadura', 70, '', 0, 'La barda de esa misma montura.'),
('Brazo Mecánico', 'equipo', 45, '', 0, 'A veces saluda por su cuenta.'),
('Pierna Mecánica', 'equipo', 45, '', 0, 'No se cansa, pero chirría.'),
('Núcleo de Muñeca Espantosa', 'equipo', 45, '', 0, 'Hace tictac como un corazón.'),
('Tocado de Muñeca Espantosa', 'armadura', 45, '', 0, 'Rizos que no son de muñeca.');

CREATE TEMP TABLE starter_items (name, type, base_price, description);
INSERT INTO starter_items (name, type, base_price, description) VALUES
('Ámbar Estelar', 'material', 5, 'La moneda de los pisos 11 a 15.'),
('Lágrima de Ónice', 'material', 10, 'La moneda de los pisos 16 a 20.'),
('Aleación Tier 2', 'material', 50, 'Metal para mejorar equipo ya mejorado.'),
('Aleación Tier 3', 'material', 100, 'Solo la trabaja un maestro.'),
('Aleación Tier 4', 'material', 200, 'No se conoce metal mejor.'),
('Bomba de racimo', 'consumible', 80, 'Estalla varias veces.'),
('Bomba de vacío', 'consumible', 170, 'No deja ni el ruido.'),
('Banquete portátil', 'consumible', 90, 'Un mantel que se pone solo.'),
('Piedra de regreso', 'consumible', 110, 'Lleva al grupo a la entrada del piso.'),
('Llave maestra', 'equipo', 70, 'Abre una cerradura cualquiera.'),
('Pluma de fénix', 'consumible', 240, 'Levanta a quien acaba de caer.'),
('Poción de curación', 'consumible', 15, 'Cierra heridas leves.'),
('Antídoto', 'consumible', 12, 'Amargo, pero eficaz.'),
('Poción de vigor', 'consumible', 18, 'Quita el cansancio.'),
('Poción de sigilo', 'consumible', 20, 'Acalla los pasos.'),
('Poción de curación mayor', 'consumible', 35, 'Suelda huesos.'),
('Poción de piel de piedra', 'consumible', 40, 'Endurece durante un combate.'),
('Poción de celeridad', 'consumible', 45, 'El mundo va más despacio.'),
('Poción de branquias', 'consumible', 30, 'Una hora bajo el agua.'),
('Poción de curación superior', 'consumible', 70, 'No deja cicatriz.'),
('Poción de invisibilidad', 'consumible', 85, 'El frasco parece vacío.'),
('Poción de vuelo', 'consumible', 80, 'Flota si la sueltas.'),
('Poción de fuerza de gigante', 'consumible', 90, 'Cuidado con los pomos.'),
('Elixir de vida', 'consumible', 160, 'Cura cualquier mal.'),
('Elixir de invulnerabilidad', 'consumible', 180, 'Un minuto sin miedo.'),
('Elixir del instante', 'consumible', 170, 'Concede un turno más.'),
('Elixir de la verdad', 'consumible', 140, 'Disipa toda ilusión.'),
('Vela de cera fina', 'otro', 3, 'Arde sin humo.'),
('Dado de marfil', 'otro', 10, 'Algo cargado.'),
('Cubierto de plata', 'otro', 15, 'Con un blasón limado.'),
('Camafeo', 'otro', 30, 'El perfil de una desconocida.'),
('Granate en bruto', 'material', 8, 'Rojo oscuro, sin tallar.'),
('Incensario de latón', 'otro', 25, 'Aún perfuma.'),
('Cáliz de plata', 'otro', 40, 'Robado de un altar.'),
('Caja de música', 'otro', 65, 'Toca una nana.'),
('Zafiro tallado', 'material', 18, 'Azul de agua honda.'),
('Códice iluminado', 'otro', 55, 'Con letras de pan de oro.'),
('Espejo de mano enjoyado', 'otro', 80, 'Favorece siempre.'),
('Diadema de electro', 'otro', 130, 'De una princesa olvidada.'),
('Diamante negro', 'material', 40, 'No refleja nada.'),
('Esfera armilar de oro', 'otro', 110, 'Se mueve con el cielo.'),
('Cetro de jade', 'otro', 160, 'De una sola pieza.'),
('Corona imperial', 'otro', 260, 'Demasiado pesada para reinar.'),
('Daga de Coral', 'arma', 85, 'Crece en la herida.'),
('Broquel de Nácar', 'armadura', 85, 'Deslumbra al parar.'),
('Anillo de la Marea', 'equipo', 85, 'Sube y baja con la luna.'),
('Semilla Dormida', 'consumible', 85, 'Brota un muro de zarzas.'),
('Hoja Rúnica', 'arma', 140, 'Sus letras arden en combate.'),
('Brazales del Trueno', 'armadura', 140, 'Retumban al chocar.'),
('Monóculo Veraz', 'equipo', 140, 'Distingue lo falso.'),
('Talismán de Marfil', 'equipo', 140, 'Aparta a los muertos.'),
('Espada del Eclipse', 'arma', 270, 'Oscurece la sala al salir.'),
('Égida del Alba', 'armadura', 270, 'Amanece tras ella.'),
('Anillo de la Hora Robada', 'equipo', 270, 'Guarda un momento para después.'),
('Fragmento Mea Culpa final', 'material', 270, 'La pieza que faltaba.'),
('Hoz del Jardinero', 'arma', 100, 'Siega tallos y tobillos.'),
('Manto de Micelio', 'armadura', 100, 'Se remienda solo.'),
('Corona de Esporas', 'equipo', 100, 'Oye lo que oyen los hongos.'),
('Farol de Polillas', 'equipo', 100, 'Su luz adormece.'),
('Raíz Madre', 'material', 100, 'Sigue creciendo.'),
('Néctar del Sopor', 'consumible', 100, 'Una noche de descanso en un sorbo.'),
('Sable de la Almirante', 'arma', 110, 'Gotea agua salada.'),
('Ancla del Pecio', 'arma', 110, 'Lo que engancha, se hunde.'),
('Casaca de Salmuera', 'armadura', 110, 'Rígida de sal.'),
('Brújula de los Ahogados', 'equipo', 110, 'Apunta al tesoro más cercano.'),
('Caracola de Sirena', 'equipo', 110, 'Guarda una canción.'),
('Perla Abisal', 'material', 110, 'Negra y helada.'),
('Pluma del Archivero', 'arma', 150, 'Tacha a quien hiere.'),
('Toga de Pergamino', 'armadura', 150, 'Escrita con conjuros de guarda.'),
('Lentes del Ciego', 'equipo', 150, 'Leen cualquier lengua.'),
('Índice Prohibido', 'equipo', 150, 'Dice dónde está cada secreto.'),
('Tinta del Olvido', 'consumible', 150, 'Borra un recuerdo.'),
('Sello de Silencio', 'equipo', 150, 'Cierra bocas y puertas.'),
('Aguijón Real', 'arma', 170, 'Aún destila veneno.'),
('Coraza de Ámbar', 'armadura', 170, 'Con un insecto en el centro.'),
('Alas de Vitral', 'equipo', 170, 'Frágiles solo en apariencia.'),
('Cetro del Enjambre', 'arma', 170, 'Las abejas lo obedecen.'),
('Jalea de la Reina', 'consumible', 170, 'Devuelve años.'),
('Panal de Oro', 'material', 170, 'Cera que pesa como metal.'),
('Estoque de Azogue', 'arma', 190, 'Hiere desde el otro lado.'),
('Escudo Espejo', 'armadura', 190, 'Devuelve las miradas.'),
('Antifaz de la Duquesa', 'equipo', 190, 'Presta otro rostro.'),
('Abanico de Esquirlas', 'arma', 190, 'Se abre en cuchillas.'),
('Zapatos del Revés', 'armadura', 190, 'Caminan por el techo.'),
('Reflejo Embotellado', 'consumible', 190, 'Un doble por un minuto.'),
('Fémur del Rey', 'arma', 210, 'Un garrote con linaje.'),
('Costillar de Gigante', 'armadura', 210, 'Una jaula a medida.'),
('Corona de Muelas', 'equipo', 210, 'Los huesos le hacen caso.'),
('Dados de Falange', 'equipo', 210, 'Caen como quieres, una vez.'),
('Tuétano Antiguo', 'consumible', 210, 'Fuerza de gigante.'),
('Marfil de Titán', 'material', 210, 'No hay sierra que lo marque.'),
('Lanza del Relámpago', 'arma', 230, 'Vuelve con el trueno.'),
('Cota de Nubes', 'armadura', 230, 'No pesa nada.'),
('Clarín del Heraldo', 'equipo', 230, 'Derriba puertas.'),
('Botas del Vendaval', 'armadura', 230, 'Pisan el aire.'),
('Tormenta en un Frasco', 'consumible', 230, 'Ábrela lejos.'),
('Cobre Fulminado', 'material', 230, 'Conserva la carga.'),
('Colmillo de la Caldera', 'arma', 300, 'Funde lo que corta.'),
('Escamas de la Sierpe', 'armadura', 300, 'El fuego resbala por ellas.'),
('Guantelete de Basalto', 'armadura', 300, 'Puede sostener lava.'),
('Ojo de Brasa', 'equipo', 300, 'Ve el calor tras los muros.'),
('Aliento de Volcán', 'consumible', 300, 'Un solo soplo.'),
('Corazón de Magma', 'material', 300, 'Alimenta una forja para siempre.'),
('Manecilla de Medianoche', 'arma', 340, 'Golpea un instante antes.'),
('Peto de Engranajes', 'armadura', 340, 'Se ajusta a cada golpe.'),
('Reloj del Relojero', 'equipo', 340, 'Retrasa seis segundos.'),
('Péndulo Afilado', 'arma', 340, 'Nunca pierde el impulso.'),
('Arena de Ayer', 'consumible', 340, 'Deshace una herida.'),
('Muelle Perpetuo', 'material', 340, 'Jamás se destensa.'),
('Arco del Cometa', 'arma', 380, 'Sus flechas dejan estela.'),
('Manto del Vacío', 'armadura', 380, 'Los golpes se pierden dentro.'),
('Astrolabio Imposible', 'equipo', 380, 'Marca rumbos que no existen.'),
('Anillo de Gravedad', 'equipo', 380, 'Decide dónde es abajo.'),
('Luz de Estrella Muerta', 'consumible', 380, 'Revela todo lo oculto.'),
('Hierro Celeste', 'material', 380, 'Cayó de muy lejos.'),
('Mazo del Juez', 'arma', 420, 'Un golpe, una sentencia.'),
('Toga de Sombras', 'armadura', 420, 'Nadie recuerda a quien la viste.'),
('Balanza Sin Fiel', 'equipo', 420, 'Pesa las mentiras.'),
('Grilletes del Alguacil', 'equipo', 420, 'Sujetan incluso a un espectro.'),
('Indulto en Blanco', 'consumible', 420, 'Anula una maldición.'),
('Lacre Negro', 'material', 420, 'Lo sellado es ley.'),
('Filo de la Confesión', 'arma', 460, 'Ante él nadie miente.'),
('Armadura de la Absolución', 'armadura', 460, 'Ligera como un perdón.'),
('Aureola Quebrada', 'equipo', 460, 'Todavía alumbra.'),
('Llave del Primer Umbral', 'equipo', 460, 'Abre el camino de vuelta.'),
('Lágrima de la Culpa', 'consumible', 460, 'Devuelve a un caído.'),
('Corazón del Dungeon', 'material', 460, 'Late más despacio fuera.');

-- What each item does: first the community's, then the starter ones.
CREATE TEMP TABLE item_effects (name, effect);
INSERT INTO item_effects (name, effect) VALUES
('Daga', 'categoría simple'),
('Cimitarra', 'categoría marcial'),
('Espada corta', 'categoría marcial'),
('Espada larga', 'categoría marcial'),
('Espadón (gran espada)', 'categoría marcial'),
('Hacha de mano', 'categoría simple'),
('Hacha de batalla', 'categoría marcial'),
('Gran hacha', 'categoría marcial'),
('Maza', 'categoría simple'),
('Martillo de guerra', 'categoría marcial'),
('Martillo ligero', 'categoría simple'),
('Lanza', 'categoría simple'),
('Jabalinas (x3)', 'categoría simple'),
('Tridente', 'categoría marcial'),
('Estoque', 'categoría marcial'),
('Carcaj', 'munición; si el carcaj ya está pagado, se cambia por un arco corto'),
('Arco corto', 'categoría simple; flechas: 10'),
('Arco largo', 'categoría marcial; flechas: 10'),
('Ballesta ligera', 'categoría simple'),
('Espadón +1', 'categoría marcial; bono mágico +1'),
('Acolchada', 'categoría ligera'),
('Cuero', 'categoría ligera'),
('Cuero tachonado', 'categoría ligera'),
('Cuero tachonado alta calidad', 'categoría ligera; Sigilo +1'),
('Armadura de pieles', 'categoría media'),
('Coraza', 'categoría media'),
('Camisa de malla', 'categoría media'),
('Armadura de escamas', 'categoría media'),
('Armadura escamas negras', 'categoría media; CA +1'),
('Cota Guarnecida', 'categoría media'),
('Cota de malla', 'categoría pesada'),
('Capa de movilidad', 'ranura capa; velocidad +5 pies'),
('Escudo de madera', 'CA +2'),
('Escudo metálico', 'CA +2'),
('Escudo de Torre', 'CA +2'),
('Casco simple (cuero)', 'ranura casco; salvaciones de DES +1'),
('Casco simple (metal)', 'ranura casco; salvaciones de FUE +1'),
('Casco reforzado', 'ranura casco; salvaciones de CON +1; requisito: armadura media'),
('Guantes cuero tachonado', 'ranura guantes; Juego de manos +1'),
('Grebas de hierro', 'ranura grebas; salvaciones de FUE +1; requisito: armadura pesada'),
('Armadura de placas', 'categoría pesada'),
('Poción de fortuna', '1d2: con 1 cura 1d4+1 PV, con 2 da velocidad'),
('Saco de raciones', 'raciones: 1'),
('Bomba', 'daño 3d10 fuego; CD 12; cubo de 10 pies'),
('Ración mágica grupal', 'vale como ración para el grupo entero'),
('Mapa del dungeon', 'solo sirve el día en que se obtiene'),
('Obsidiana Roja', '2 de oro la unidad'),
('Hachas Gemelas de los Hermanos', 'base: par de hachas de mano +1; con una en cada mano: daño +1'),
('Amuleto de Sangre Compartida', '1 vez por día; un daño se reparte a medias con un aliado; alcance 30 pies'),
('Cinturón de Fuerza Salvaje', '1 vez por expedición; pruebas de FUE +2'),
('Bolsa de Monedas Negras', 'contiene 50 de oro'),
('Tatuaje de los Gemelos', '1 vez por día; repite un ataque errado; máximo uno por personaje'),
('Fragmento del Nexo', 'un solo uso; un aliado revive a 1 PV; venta 75 de oro'),
('Mandíbula del Coloso', 'por debajo de la mitad de PV: ataque cuerpo a cuerpo +1; al caer: rugido, salvación SAB CD 12'),
('Hacha de Cráneo Roto', 'base: hacha a dos manos +1; con crítico: aturdido, salvación CON CD 13'),
('Cuerno del Laberinto Perdido', '1 vez por día; ventaja cuerpo a cuerpo; dura 1 minuto; cansancio +1; revela la salida'),
('Sandalias del Errante', 'velocidad +10 pies; arena y piedra no son terreno difícil; sin moverse: CA +1'),
('Foco del Nigromante de Arena', 'daño necrótico o de fuego +1; 1 vez por día: un esqueleto animado durante 1 minuto'),
('Piedra del Juicio del Minotauro', 'guarda hasta 3 almas; se gastan en repetir una tirada; 10 usos como máximo'),
('Garras de Hielo del Licántropo', 'arma mágica; daño 1d6; 1 vez por día: daño +1d4 frío'),
('Capa Invernal de la Luna Roja', 'resistencia: frío; 1 vez por expedición: invisibilidad de 1 turno'),
('Colmillo Helado', 'se engasta en un arma; daño +1 frío, para siempre'),
('Fragmento de Hielo Eterno', 'zona de 3 m; velocidad a la mitad; dura 1 minuto; venta 80 de oro'),
('Amuleto de Instinto Salvaje', '1 vez por día; primer puesto en la iniciativa'),
('Bolsa de Monedas Impresionante', 'contiene 100 de oro; venta a enanos: 90 como máximo'),
('Botas de Salto Fásico', '1 vez por descanso corto; teletransporte de 15 pies; el rastro impone desventaja'),
('Colmillo Ígneo del Sabueso Infernal', 'en el primer ataque: daño +1d6 fuego; salvación CON CD 12, si falla daño +3d6'),
('Alas Espectrales', '1 vez por descanso corto; acción adicional; distancia 20 pies; daño 2d8 necrótico, alcance 5 pies'),
('Mangual Barbed Demon', 'bono +1; impone desventaja, salvación SAB CD 12; contra demonios: daño +1d4 radiante'),
('Capa de Seda Tenebrosa', '1 vez por descanso largo; inmune a necrótico e invisible; dura 1 turno'),
('Corazón Encadenado de la Súcubo', '1 vez por descanso largo; salvación SAB CD 13; impone desventaja; drena 3d6 PV; si el objetivo muere: zombi'),
('Vendas de Knuckles', 'ranura casco; sin armadura puesta: CA +1'),
('Collar de Potencial Liberado', 'tras un crítico: prueba 1d20+DES, CD 18; éxito: ataque extra, encadenable; fracaso: cansancio'),
('Grebas Ultra Pesadas', 'impiden vuelo y teletransporte; 1 vez por descanso corto, reacción: CA +1d4+2 contra cuerpo a cuerpo'),
('Armadura del Letargo', 'base: acolchada +2; 1 vez por descanso corto: cura 2d8 PV meditando; exige concentración'),
('Amuleto del Protagonista', 'se activa declarándolo; con 2 enemigos rojos abatidos en 5 turnos: invulnerabilidad de 2 turnos; mejora por matar a un jugador: pasa a Amuleto del Antagonista (JcJ: invulnerabilidad de 1 turno, +1 por baja); mejora por muerte del grupo: un aliado derribado a la vista vale por un rojo; mejora por rematar al jefe estando activo: daño +competencia e inmunidad a estados en salas bonus y de jefe'),
('Espada del Voto Irrompible', 'base: espada larga +2; en el segundo ataque: daño +1d6 radiante; si falla: ventaja en el próximo'),
('Armadura de la Agonía Envuelta', 'base: escamas, CA +1; durante 3 turnos: daño 1d12 radiante a quien ataque cuerpo a cuerpo'),
('Yelmo del Ojo Sagrado', '3 veces por expedición; ataque con armas de fuego +3; si falla: el daño va a un aliado o al portador'),
('Cadenas del Juramento Inquebrantable', 'ranura guantes; daño cuerpo a cuerpo +1; inmune a desarme; junto a Cadenas de Condena: +1d4'),
('Rosario de la Devoción Ciega', 'ataque de conjuro -3 a cambio de daño +5; objetivo único'),
('Reliquia del Último Mandato', 'los conjuros pasan a dañar como radiante; los radiantes: daño +2d6; se corrompe al matar a un jugador'),
('Espina del Martirio Silente', 'base: daga +2; si el portador ya fue herido en la ronda: daño +1d6 necrótico'),
('Capucha del Silencio Devoto', 'tras 1 turno sin usar magia: próximo conjuro +2d6, o +4d6 con crítico'),
('Cadenas de Condena', 'base: par de manoplas +2; daño 1d8 necrótico; excluye escudo y otras armas'),
('Rosario de Lágrimas Encarnadas', 'coste: daño recibido +50 %, verdadero; a cambio: el próximo ataque inflige un 100 %'),
('Pecho del Flagelante', 'base: cuero tachonado +1; 1 vez por descanso corto: crítico automático; el portador sufre el 50 % como daño verdadero'),
('Reliquia del Último Aliento', 'base: espadón +2; al acertar: prueba 1d20+FUE, CD 15; cada éxito da otro ataque; la serie acaba al fallar, con un ataque contra el portador'),
('Jetpack', 'ranura capa; vuelo igual a la velocidad; con armadura ligera o media; se rompe tras 4 usos'),
('Piedra Brillosa', 'foco arcano; CD de conjuros +1'),
('Guja Perfora Dragones', 'base: guja +2; daño +1 por cada 3 puntos de CA por encima de 18; contra dragones, dracónidos y kobolds: +1'),
('Escudo de la Guardia Pesada', 'base: escudo +2; requisito: FUE 16; impide vuelo; acción: media cobertura para aliados y 6 PV temporales'),
('Balistita', 'base: ballesta pesada +2; al acertar: empuje de 10 pies a objetivo y tirador; sin empuje: daño 1d6 al tirador'),
('Martillo al Rojo Vivo', 'daño 1d6 contundente y 1d6 fuego; primer ataque crítico: daño extra; de lo contrario se apaga'),
('Motosierra de Muñeca Espantosa', 'base: espadón +2; daño necrótico o cortante, a elección; con crítico: +2d6 y pérdida de movimiento; crítico contra jugador: desmembramiento, salvación CON CD 15'),
('Pistola de Clavos', 'base: pistola +2; daño necrótico o perforante, a elección; al acertar: velocidad del objetivo -10 pies durante 1 turno'),
('Bastón del Maestro de las Muñecas', 'base: bastón +2; foco arcano: conjuros +2, CD +1; daño necrótico o contundente, a elección; acción adicional: mueve 10 pies a un aliado, alcance 60 pies; si es constructo o lleva prótesis: ataque extra'),
('Vestido de Muñeca Espantosa', 'base: placas; tras sufrir 10 o más de daño: cura 1d4 PV; 1 vez por día, aura: el daño necrótico cura 1d6 PV'),
('Guadaña de Muñeca Espantosa', 'base: espada larga +2; daño necrótico o cortante, a elección; contra heridos: +1d4 y no pueden curarse; crítico contra jugador: desmembramiento, salvación CON CD 15'),
('Sombrero de copa elegante', 'requisito: bardo; su inspiración cura tantos PV como CAR más competencia; precio de compra 20 de oro'),
('Anillo de magia +1', 'ataques de conjuro +1'),
('Amuleto de chispa', 'siguiente ataque +1'),
('Gemas varias', 'cantidad 3d8; 5 de oro la unidad'),
('Anillo del Sol Agrietado', 'bajo sol o calor: daño cuerpo a cuerpo +1 fuego; anula la desventaja por tormenta de arena'),
('Hacha de Arena Roja', 'base: hacha de mano +1; la herida causa daño +1 al turno siguiente; se acumula'),
('Amuleto del Chamán Polvoriento', '1 vez por día; un conjuro gana daño +1d4 fuego; si era de fuego: salvación con desventaja'),
('Guanteletes del Quebrarrocas', 'daño +1 sin armas o con armas simples cuerpo a cuerpo'),
('Anillo del Vaho', 'el frío extremo no afecta a la respiración'),
('Guantes de Nieve Eterna', 'inmune a resbalones por hielo o nieve; 1 vez por día: una bola de nieve'),
('Broche de Lobo Blanco', 'ventaja al atacar; solo pisos 1 y 3'),
('Linterna de Escarcha', 'da luz; impone desventaja a la primera bestia enemiga'),
('Daga de Seda Sombría', 'base: daga +1; parálisis de 1 turno, salvación CON CD 8'),
('Anillo del Eco Sombrío', '1 vez por descanso largo; reacción; teletransporte de 15 pies'),
('Armadura de Acero Infernal', 'resistencia: fuego; 1 vez por descanso corto, acción adicional: conjuro Manos ardientes'),
('Látigo del Deseo y la Ruina', 'base: látigo +2; salvación CAR CD 14, si falla: 2 turnos sin poder atacar al portador; no vale contra jugadores'),
('Boxer del Monje Errante', 'base: nudilleras; daño 1d6; para monjes, 1 vez por día: daño recibido -(1d10+nivel)'),
('Manto del Héroe', 'anula las resistencias del jefe del piso 5 en su segunda fase; después se rompe; venta 50 de oro'),
('Alabarda de la Guardia Caída', 'base: alabarda +1; contra un objetivo ya atacado por un aliado: +1d4; 1 vez por día, sin moverse: CA +1'),
('Anillo de la Última Muralla', 'salvaciones +1; 1 vez por día: repite una, con ventaja; si falla, el efecto se duplica'),
('Poción de Furia Fanática', 'furia, daño +2; dura 5 turnos; en bárbaros se suma a la propia y da resistencia a radiante y necrótico'),
('Fragmento Mea Culpa núcleo 2', 'para mascotas; base: espada corta +1; si hay ventaja: daño +1d6 necrótico'),
('Rosario del Castigo Eterno', '1 vez por combate; reacción; repite un ataque errado; coste 1d4 PV; si acierta: daño +1d6 radiante o necrótico'),
('Fragmento Mea Culpa núcleo 1', 'para mascotas no muertas; base: escamas +1'),
('Runa Enana de Fortaleza', 'un solo uso; reacción: conjuro Escudo; sin contrahechizo'),
('Fragmento Mea Culpa 1 (herraduras)', 'para monturas; ataque +1; daño +1'),
('Mirilla de Precisión', 'ranura casco; desde posición elevada: ventaja a distancia'),
('Fragmento Mea Culpa 2 (armadura equina)', 'para monturas; CA 16, no admite bonos'),
('Brazo Mecánico', 'prótesis; resistencia 10; un cambio de arma gratis por turno; daño cuerpo a cuerpo -2'),
('Pierna Mecánica', 'prótesis; resistencia 10; velocidad base -5 pies; acción adicional: +15 pies ese turno'),
('Núcleo de Muñeca Espantosa', 'para mascota constructo; al empezar cada sala: PV temporales 3 × nivel y CA +2; reemplaza la gema de homúnculo'),
('Tocado de Muñeca Espantosa', 'ranura casco; daño necrótico +1d4; con conjuros o trucos, +1d6 en vez de +1d4'),
('Bomba de racimo', 'daño 5d10 fuego; salvación DES CD 14 para la mitad; cubo de 20 pies'),
('Bomba de vacío', 'daño 8d10 fuerza; salvación CON CD 16 para la mitad; esfera de 15 pies'),
('Banquete portátil', 'ración para el grupo entero; cada comensal gana 10 PV temporales'),
('Piedra de regreso', 'un solo uso; fuera de combate, lleva al grupo a la entrada del piso'),
('Llave maestra', 'un solo uso; abre cualquier cerradura'),
('Pluma de fénix', 'reacción; un aliado que acaba de caer se levanta con la mitad de sus PV'),
('Poción de curación', 'cura 2d4+2 PV'),
('Antídoto', 'quita el veneno; ventaja contra venenos durante 1 hora'),
('Poción de vigor', 'quita un nivel de cansancio'),
('Poción de sigilo', 'ventaja en Sigilo durante 10 minutos'),
('Poción de curación mayor', 'cura 4d4+4 PV'),
('Poción de piel de piedra', 'CA +2 durante un combate'),
('Poción de celeridad', 'velocidad doble y un ataque más por turno, durante 3 turnos'),
('Poción de branquias', 'respira bajo el agua durante 1 hora'),
('Poción de curación superior', 'cura 8d4+8 PV'),
('Poción de invisibilidad', 'invisible durante 10 minutos, o hasta atacar o lanzar un conjuro'),
('Poción de vuelo', 'vuelo igual a la velocidad durante 10 minutos'),
('Poción de fuerza de gigante', 'FUE 21 durante un combate'),
('Elixir de vida', 'cura todos los PV, venenos y enfermedades'),
('Elixir de invulnerabilidad', 'resistencia a todo daño durante 1 minuto'),
('Elixir del instante', 'acción adicional; juega otro turno a continuación'),
('Elixir de la verdad', 've lo invisible y a través de ilusiones durante 10 minutos'),
('Daga de Coral', 'base: daga +2; la herida causa daño 1d4 al turno siguiente'),
('Broquel de Nácar', 'base: escudo +1; 1 vez por combate, reacción: el atacante tiene desventaja'),
('Anillo de la Marea', 'nada a su velocidad; 1 vez por día: empuja 15 pies a un enemigo cercano'),
('Semilla Dormida', 'muro de zarzas de 20 pies durante 1 minuto; cruzarlo causa daño 3d6'),
('Hoja Rúnica', 'base: espada larga +2; daño +1d6 fuego'),
('Brazales del Trueno', 'ranura guantes; 1 vez por combate: daño 3d6 trueno en un cono de 15 pies'),
('Monóculo Veraz', 'ventaja para descubrir ilusiones, trampas y mentiras'),
('Talismán de Marfil', 'los muertos vivientes atacan al portador con desventaja'),
('Espada del Eclipse', 'base: espada larga +3; 1 vez por día: oscuridad de 20 pies en la que el portador ve'),
('Égida del Alba', 'base: escudo +3; 1 vez por día: cura 3d8 PV a los aliados a 15 pies'),
('Anillo de la Hora Robada', '1 vez por expedición: una acción más en un turno'),
('Hoz del Jardinero', 'base: hoz +2; con crítico: derriba; contra plantas: daño +2d6'),
('Manto de Micelio', 'ranura capa; cura 1d6 PV al terminar cada sala'),
('Corona de Esporas', 'ranura casco; percibe a toda criatura que pise el suelo a 30 pies'),
('Farol de Polillas', 'da luz; 1 vez por día: duerme 1 turno a un enemigo, salvación SAB CD 14'),
('Néctar del Sopor', '1 vez por expedición; vale como un descanso largo'),
('Sable de la Almirante', 'base: cimitarra +2; daño +1d4 frío'),
('Ancla del Pecio', 'base: mazo +2; al acertar: velocidad del objetivo a la mitad durante 1 turno'),
('Casaca de Salmuera', 'base: cuero tachonado +2; resistencia: frío'),
('Brújula de los Ahogados', '1 vez por piso: señala el tesoro más cercano'),
('Caracola de Sirena', '1 vez por día: hechiza 1 minuto a una criatura, salvación SAB CD 14'),
('Pluma del Archivero', 'base: estoque +2; con crítico: el objetivo no lanza conjuros durante 1 turno'),
('Toga de Pergamino', 'sin armadura puesta: CA +2; salvaciones contra conjuros +1'),
('Lentes del Ciego', 'ranura casco; lee cualquier lengua; inmune a la ceguera'),
('Índice Prohibido', '1 vez por piso: revela las puertas secretas de una sala'),
('Tinta del Olvido', 'borra los últimos 10 minutos de una criatura, salvación INT CD 15'),
('Sello de Silencio', '1 vez por día: silencio de 20 pies, o una puerta cerrada, durante 10 minutos'),
('Aguijón Real', 'base: lanza +3; daño +1d6 veneno'),
('Coraza de Ámbar', 'base: coraza +2; resistencia: veneno'),
('Alas de Vitral', 'ranura capa; 1 vez por descanso corto: vuelo durante 1 minuto'),
('Cetro del Enjambre', 'base: maza +2; 1 vez por día: un enjambre aliado durante 1 minuto'),
('Jalea de la Reina', 'cura 10d6 PV y todo el cansancio'),
('Estoque de Azogue', 'base: estoque +3; ignora el escudo del objetivo'),
('Escudo Espejo', 'base: escudo +2; 1 vez por día, reacción: devuelve una mirada o un rayo'),
('Antifaz de la Duquesa', 'ranura casco; 1 vez por día: otro rostro durante 1 hora'),
('Abanico de Esquirlas', 'base: daga +3; 1 vez por combate: daño 4d6 cortante en un cono de 15 pies'),
('Zapatos del Revés', 'ranura grebas; camina por paredes y techos'),
('Reflejo Embotellado', 'un doble con 1 PV que ataca como el portador durante 1 minuto'),
('Fémur del Rey', 'base: gran clava +3; contra muertos vivientes: daño +2d6'),
('Costillar de Gigante', 'base: semiplacas +2; los críticos recibidos cuentan como golpes normales'),
('Corona de Muelas', 'ranura casco; 1 vez por día: controla 1 minuto a un esqueleto, salvación SAB CD 16'),
('Dados de Falange', '1 vez por expedición: elige el resultado de un d20 propio de ataque o salvación'),
('Tuétano Antiguo', 'FUE 25 durante un combate'),
('Lanza del Relámpago', 'base: lanza +3; daño +1d8 relámpago; arrojada, vuelve a la mano'),
('Cota de Nubes', 'base: cota de malla +2; sin requisito de FUE ni desventaja en Sigilo'),
('Clarín del Heraldo', '1 vez por día: daño 6d6 trueno en un cono de 30 pies; derriba puertas'),
('Botas del Vendaval', 'ranura grebas; velocidad +10 pies; pisa el aire hasta el final del turno'),
('Tormenta en un Frasco', 'daño 10d8 relámpago; salvación DES CD 17 para la mitad; esfera de 20 pies'),
('Colmillo de la Caldera', 'base: espadón +3; daño +2d6 fuego'),
('Escamas de la Sierpe', 'base: escamas +3; inmune al fuego'),
('Guantelete de Basalto', 'ranura guantes; resistencia: fuego; sin armas: daño 1d10'),
('Ojo de Brasa', 've el calor a 60 pies, incluso tras un muro'),
('Aliento de Volcán', 'daño 12d8 fuego; salvación DES CD 17 para la mitad; cono de 30 pies'),
('Manecilla de Medianoche', 'base: espada corta +4; iniciativa +5'),
('Peto de Engranajes', 'base: coraza +3; tras recibir un golpe: CA +1 hasta su turno'),
('Reloj del Relojero', '1 vez por expedición: se repite la última ronda'),
('Péndulo Afilado', 'base: gran hacha +3; al abatir a un enemigo: otro ataque'),
('Arena de Ayer', 'reacción; anula todo el daño de un golpe recibido'),
('Arco del Cometa', 'base: arco largo +4; daño +1d8 radiante'),
('Manto del Vacío', 'ranura capa; 1 vez por combate, reacción: un ataque falla'),
('Astrolabio Imposible', '1 vez por día: teletransporta al grupo a una sala ya visitada'),
('Anillo de Gravedad', '1 vez por día: cambia la gravedad en 20 pies durante 1 turno'),
('Luz de Estrella Muerta', 'revela todo lo invisible y lo oculto en el piso durante 1 hora'),
('Mazo del Juez', 'base: martillo de guerra +4; con crítico: aturdido, salvación CON CD 18'),
('Toga de Sombras', 'sin armadura puesta: CA +3; Sigilo +10'),
('Balanza Sin Fiel', 'se inclina cuando alguien miente a 30 pies'),
('Grilletes del Alguacil', 'apresan a cualquier criatura, incluso incorpórea; escapar: FUE CD 20'),
('Indulto en Blanco', 'anula una maldición'),
('Filo de la Confesión', 'base: espadón +4; quien recibe un golpe no puede mentir durante 1 minuto'),
('Armadura de la Absolución', 'base: placas +3; 1 vez por expedición: al caer, queda con 1 PV'),
('Aureola Quebrada', 'ranura casco; da luz; los aliados a 10 pies: salvaciones +2'),
('Llave del Primer Umbral', '1 vez por expedición: abre una puerta a la salida del dungeon'),
('Lágrima de la Culpa', 'devuelve la vida a un muerto, con todos sus PV');

-- Encounters ------------------------------------------------------------------------------

-- The role sets how many of an enemy an encounter may hold; see row_foes below.
CREATE TEMP TABLE seed_enemies (floor, role, name, description);
INSERT INTO seed_enemies (floor, role, name, description) VALUES
(1, 'grunt', 'Bandido', 'Pelea sucio y huye pronto.'),
(1, 'second', 'Perro de presa', 'Va siempre a por el último.'),
(1, 'elite', 'Matón de la banda', 'Cobra por golpe.'),
(1, 'stray', 'Cerdo', 'Se escapó de la despensa.'),
(1, 'boss', 'Gemelo mayor', 'Ataca primero.'),
(1, 'boss', 'Gemelo menor', 'Enloquece si cae su hermano.'),
(2, 'grunt', 'Esqueleto de arena', 'Se rehace si no lo dispersas.'),
(2, 'second', 'Escorpión de las dunas', 'Espera enterrado.'),
(2, 'elite', 'Chamán polvoriento', 'Ciega con remolinos.'),
(2, 'stray', 'Ciervo', 'Nadie sabe cómo bajó hasta aquí.'),
(2, 'boss', 'Minotauro del juicio', 'Conoce cada recodo.'),
(3, 'grunt', 'Lobo blanco', 'Caza en manada.'),
(3, 'second', 'Espíritu de escarcha', 'Entumece al tocar.'),
(3, 'elite', 'Cazador maldito', 'A medio transformar.'),
(3, 'stray', 'Ciervo', 'Nadie sabe cómo bajó hasta aquí.'),
(3, 'boss', 'Licántropo de hielo', 'El jefe de la manada.'),
(4, 'grunt', 'Diablillo', 'Roba lo que brilla.'),
(4, 'second', 'Sabueso infernal', 'Escupe brasas.'),
(4, 'elite', 'Demonio de púas', 'Duele golpearlo.'),
(4, 'stray', 'Ciervo', 'Nadie sabe cómo bajó hasta aquí.'),
(4, 'boss', 'La Súcubo', 'Prefiere que os matéis entre vosotros.'),
(5, 'grunt', 'Guardia caído', 'Sigue de servicio.'),
(5, 'second', 'Mosquetero', 'Dispara desde las almenas.'),
(5, 'elite', 'Monje errante', 'Busca un rival digno.'),
(5, 'boss', 'Knuckles', 'El campeón invicto.'),
(6, 'grunt', 'Fanático', 'No siente el dolor.'),
(6, 'second', 'Flagelante', 'Se crece al sangrar.'),
(6, 'elite', 'Verdugo devoto', 'Reza antes de cada golpe.'),
(6, 'boss', 'La Inquisidora', 'Ya ha dictado sentencia.'),
(6, 'boss', 'El Penitente', 'Carga con las culpas de todos.'),
(7, 'grunt', 'Minero enloquecido', 'Defiende su veta.'),
(7, 'second', 'Artillero enano', 'Todo lo resuelve con pólvora.'),
(7, 'elite', 'Guardia pesado', 'Un yunque con piernas.'),
(7, 'boss', 'El Maestro de la forja', 'Vuela, y no muy bien.'),
(8, 'grunt', 'Muñeca espantosa', 'Se mueve cuando no miras.'),
(8, 'second', 'Marioneta', 'Cae del techo.'),
(8, 'elite', 'Autómata de cuerda', 'No para hasta agotarla.'),
(8, 'boss', 'El Maestro de las Muñecas', 'Necesita piezas nuevas.'),
(9, 'grunt', 'Brote andante', 'Revienta al morir.'),
(9, 'second', 'Polilla del sopor', 'Su polvo da sueño.'),
(9, 'elite', 'Jardinero infestado', 'Poda intrusos.'),
(9, 'boss', 'La Madre Micelio', 'Todo el piso es su cuerpo.'),
(10, 'grunt', 'Marinero ahogado', 'Arrastra hacia el agua.'),
(10, 'second', 'Cangrejo de pecio', 'Lleva un casco por concha.'),
(10, 'elite', 'Sirena de sentina', 'Canta nombres conocidos.'),
(10, 'boss', 'La Almirante Salmuera', 'Nunca abandonó su barco.'),
(11, 'grunt', 'Grimorio mordedor', 'Ataca en bandada.'),
(11, 'second', 'Mancha de tinta', 'Borra lo que toca.'),
(11, 'elite', 'Escriba sin rostro', 'Copia tus conjuros.'),
(11, 'boss', 'El Archivero Ciego', 'Ha leído cómo acaba esto.'),
(12, 'grunt', 'Obrera de ámbar', 'Pega los pies al suelo.'),
(12, 'second', 'Avispa lancera', 'Ataca en picado.'),
(12, 'elite', 'Zángano acorazado', 'Tapona los túneles.'),
(12, 'boss', 'La Reina Dorada', 'Manda con un zumbido.'),
(13, 'grunt', 'Reflejo suelto', 'Imita tu último golpe.'),
(13, 'second', 'Enjambre de esquirlas', 'Corta al pasar.'),
(13, 'elite', 'Cortesano de azogue', 'Cambia de sitio contigo.'),
(13, 'boss', 'La Duquesa del Revés', 'Solo es real en el espejo.'),
(14, 'grunt', 'Roedor de tuétano', 'Sale de dentro de los huesos.'),
(14, 'second', 'Buitre de cripta', 'No espera a que caigas.'),
(14, 'elite', 'Mano de gigante', 'Busca el resto del cuerpo.'),
(14, 'boss', 'El Rey Sin Carne', 'Se levanta hueso a hueso.'),
(15, 'grunt', 'Chispa viva', 'Salta de metal en metal.'),
(15, 'second', 'Arpía del vendaval', 'Empuja al vacío.'),
(15, 'elite', 'Centinela de cobre', 'Atrae los rayos.'),
(15, 'boss', 'El Heraldo del Trueno', 'Llega antes que su voz.'),
(16, 'grunt', 'Salamandra', 'Nada en la lava.'),
(16, 'second', 'Espectro de ceniza', 'Se mete en los pulmones.'),
(16, 'elite', 'Coloso de basalto', 'Se endurece al enfriarse.'),
(16, 'boss', 'La Sierpe de la Caldera', 'El río es su estela.'),
(17, 'grunt', 'Segundero', 'Ataca dos veces.'),
(17, 'second', 'Eco del mañana', 'Ya sabe lo que harás.'),
(17, 'elite', 'Guardián del péndulo', 'Barre la sala a compás.'),
(17, 'boss', 'El Relojero', 'Repite los turnos que no le gustan.'),
(18, 'grunt', 'Larva estelar', 'Se alimenta de luz.'),
(18, 'second', 'Astrónomo demente', 'Ha mirado demasiado.'),
(18, 'elite', 'Ojo errante', 'Pesa sobre lo que mira.'),
(18, 'boss', 'La Estrella Hambrienta', 'Todo cae hacia ella.'),
(19, 'grunt', 'Testigo mudo', 'Solo señala.'),
(19, 'second', 'Alguacil de sombra', 'Encadena al más fuerte.'),
(19, 'elite', 'Fiscal espectral', 'Conoce cada falta.'),
(19, 'boss', 'El Juez Sin Nombre', 'No admite apelación.'),
(20, 'grunt', 'Remordimiento', 'Vuelve siempre.'),
(20, 'second', 'Promesa rota', 'Tiene una cara conocida.'),
(20, 'elite', 'Ángel caído', 'Pidió perdón demasiado tarde.'),
(20, 'boss', 'La Culpa Primera', 'Por ella se cavó todo esto.');

CREATE TEMP TABLE seed_encounters (first_floor, last_floor, room_type, low, high, enemies, source);
INSERT INTO seed_encounters (first_floor, last_floor, room_type, low, high, enemies, source) VALUES
(1, 4, 1, 1, 2, 0, 'community'),
(1, 4, 1, 3, 3, 1, 'community'),
(1, 4, 1, 4, 8, 4, 'community'),
(1, 4, 1, 9, 14, 6, 'community'),
(1, 4, 1, 15, 19, 8, 'community'),
(1, 4, 1, 20, 20, 10, 'community'),
(1, 4, 2, 1, 10, 6, 'community'),
(1, 4, 2, 11, 19, 10, 'community'),
(1, 4, 2, 20, 20, 14, 'community'),
(1, 4, 3, 1, 10, 6, 'community'),
(1, 4, 3, 11, 19, 10, 'community'),
(1, 4, 3, 20, 20, 14, 'community'),
(5, 8, 1, 1, 5, 6, 'community'),
(5, 8, 1, 6, 10, 8, 'community'),
(5, 8, 1, 11, 19, 10, 'community'),
(5, 8, 1, 20, 20, 14, 'community'),
(5, 8, 2, 1, 5, 8, 'community'),
(5, 8, 2, 6, 10, 10, 'community'),
(5, 8, 2, 11, 19, 14, 'community'),
(5, 8, 2, 20, 20, 16, 'community'),
(5, 8, 3, 1, 5, 8, 'community'),
(5, 8, 3, 6, 10, 10, 'community'),
(5, 8, 3, 11, 19, 14, 'community'),
(5, 8, 3, 20, 20, 16, 'community'),
(9, 10, 1, 1, 5, 6, 'starter'),
(9, 10, 1, 6, 10, 8, 'starter'),
(9, 10, 1, 11, 19, 10, 'starter'),
(9, 10, 1, 20, 20, 14, 'starter'),
(9, 10, 2, 1, 5, 8, 'starter'),
(9, 10, 2, 6, 10, 10, 'starter'),
(9, 10, 2, 11, 19, 14, 'starter'),
(9, 10, 2, 20, 20, 16, 'starter'),
(9, 10, 3, 1, 5, 8, 'starter'),
(9, 10, 3, 6, 10, 10, 'starter'),
(9, 10, 3, 11, 19, 14, 'starter'),
(9, 10, 3, 20, 20, 16, 'starter'),
(11, 15, 1, 1, 5, 6, 'starter'),
(11, 15, 1, 6, 10, 8, 'starter'),
(11, 15, 1, 11, 19, 12, 'starter'),
(11, 15, 1, 20, 20, 14, 'starter'),
(11, 15, 2, 1, 5, 8, 'starter'),
(11, 15, 2, 6, 10, 12, 'starter'),
(11, 15, 2, 11, 19, 14, 'starter'),
(11, 15, 2, 20, 20, 16, 'starter'),
(11, 15, 3, 1, 5, 8, 'starter'),
(11, 15, 3, 6, 10, 12, 'starter'),
(11, 15, 3, 11, 19, 14, 'starter'),
(11, 15, 3, 20, 20, 16, 'starter'),
(16, 20, 1, 1, 5, 8, 'starter'),
(16, 20, 1, 6, 10, 10, 'starter'),
(16, 20, 1, 11, 19, 12, 'starter'),
(16, 20, 1, 20, 20, 16, 'starter'),
(16, 20, 2, 1, 5, 10, 'starter'),
(16, 20, 2, 6, 10, 12, 'starter'),
(16, 20, 2, 11, 19, 14, 'starter'),
(16, 20, 2, 20, 20, 16, 'starter'),
(16, 20, 3, 1, 5, 10, 'starter'),
(16, 20, 3, 6, 10, 12, 'starter'),
(16, 20, 3, 11, 19, 14, 'starter'),
(16, 20, 3, 20, 20, 16, 'starter');

-- Loot and event tables -------------------------------------------------------------------

-- Floors 0 to 0 mean every floor.
CREATE TEMP TABLE seed_tables (id INTEGER PRIMARY KEY, name, first_floor, last_floor, room_type, die, source);
-- A row belongs to the table above it. By outcome, "what" is gold dice, item names parted by |,
-- or a table's name; "amount" is gold for each point, a quantity, or a number of enemies.
CREATE TEMP TABLE seed_rows (
    id INTEGER PRIMARY KEY, table_id, low, high, variant, outcome, what, amount, text
);
CREATE TEMP VIEW its_rows AS SELECT low, high, variant, outcome, what, amount, text FROM seed_rows;
CREATE TEMP TRIGGER add_row INSTEAD OF INSERT ON its_rows BEGIN
    INSERT INTO seed_rows (table_id, low, high, variant, outcome, what, amount, text) VALUES ((SELECT max(id) FROM seed_tables),
        new.low, new.high, new.variant, new.outcome, new.what, new.amount, new.text);
END;

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 1, 4, 1, 20, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 5, '', 'nothing', '', 1, ''),
(6, 7, '', 'gold', '1d6', 1, ''),
(8, 9, '', 'gold', '1d8', 1, ''),
(10, 13, '', 'gold', '2d6', 1, ''),
(14, 15, '', 'table', 'armas', 1, ''),
(16, 16, '', 'table', 'botin_alternativo', 1, ''),
(17, 17, '', 'special', 'Poción de fortuna', 1, ''),
(18, 18, '', 'special', 'Saco de raciones', 1, ''),
(19, 19, '', 'special', 'Pergamino viejo con runas ilegibles|Mapa del dungeon|Gemas varias', 1, ''),
(20, 20, '', 'special', 'Piedra luminosa|Anillo +1 (menor)|Amuleto chispa (menor)', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 5, 8, 1, 20, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 5, '', 'gold', '2d4', 2, 'Obsidiana Roja'),
(6, 9, '', 'gold', '2d8', 2, 'Obsidiana Roja'),
(10, 12, '', 'gold', '4d6', 2, 'Obsidiana Roja'),
(13, 13, '', 'table', 'armas', 1, ''),
(14, 14, '', 'table', 'armaduras', 1, ''),
(15, 15, '', 'table', 'pociones', 1, ''),
(16, 16, '', 'special', 'Aleación Tier 1', 1, ''),
(17, 17, '', 'special', 'Mapa del dungeon|Pergamino viejo con runas ilegibles|Obsidiana Roja', 1, ''),
(18, 18, '', 'special', 'Ración mágica grupal', 1, ''),
(19, 19, '', 'special', 'Bomba', 1, ''),
(20, 20, '', 'table', 'critico', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('armas', 0, 0, 0, 20, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Daga', 1, ''),
(2, 2, '', 'item', 'Cimitarra', 1, ''),
(3, 3, '', 'item', 'Espada corta', 1, ''),
(4, 4, '', 'item', 'Espada larga', 1, ''),
(5, 5, '', 'item', 'Espadón (gran espada)', 1, ''),
(6, 6, '', 'item', 'Hacha de mano', 1, ''),
(7, 7, '', 'item', 'Hacha de batalla', 1, ''),
(8, 8, '', 'item', 'Gran hacha', 1, ''),
(9, 9, '', 'item', 'Maza', 1, ''),
(10, 10, '', 'item', 'Martillo de guerra', 1, ''),
(11, 11, '', 'item', 'Martillo ligero', 1, ''),
(12, 12, '', 'item', 'Lanza', 1, ''),
(13, 13, '', 'item', 'Jabalinas (x3)', 1, ''),
(14, 14, '', 'item', 'Tridente', 1, ''),
(15, 15, '', 'item', 'Estoque', 1, ''),
(16, 16, '', 'item', 'Carcaj', 1, ''),
(17, 17, '', 'item', 'Arco corto', 1, ''),
(18, 18, '', 'item', 'Arco largo', 1, ''),
(19, 19, '', 'item', 'Ballesta ligera', 1, ''),
(20, 20, '', 'item', 'Espadón +1', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('armaduras', 0, 0, 0, 20, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Acolchada', 1, ''),
(2, 2, '', 'item', 'Cuero', 1, ''),
(3, 3, '', 'item', 'Cuero tachonado', 1, ''),
(4, 4, '', 'item', 'Cuero tachonado alta calidad', 1, ''),
(5, 5, '', 'item', 'Armadura de pieles', 1, ''),
(6, 6, '', 'item', 'Coraza', 1, ''),
(7, 7, '', 'item', 'Camisa de malla', 1, ''),
(8, 8, '', 'item', 'Armadura de escamas', 1, ''),
(9, 9, '', 'item', 'Armadura escamas negras', 1, ''),
(10, 10, '', 'item', 'Cota Guarnecida', 1, ''),
(11, 11, '', 'item', 'Cota de malla', 1, ''),
(12, 12, '', 'item', 'Capa de movilidad', 1, ''),
(13, 13, '', 'item', 'Escudo de madera', 1, ''),
(14, 14, '', 'item', 'Escudo metálico', 1, ''),
(15, 15, '', 'item', 'Escudo de Torre', 1, ''),
(16, 16, 'cuero', 'item', 'Casco simple (cuero)', 1, ''),
(16, 16, 'metal', 'item', 'Casco simple (metal)', 1, ''),
(17, 17, '', 'item', 'Casco reforzado', 1, ''),
(18, 18, '', 'item', 'Guantes cuero tachonado', 1, ''),
(19, 19, '', 'item', 'Grebas de hierro', 1, ''),
(20, 20, 'loot', 'item', 'Cota de malla', 1, ''),
(20, 20, 'cofre', 'item', 'Armadura de placas', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('objetos_curiosos', 0, 0, 0, 20, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Collar de cobre simple', 1, ''),
(2, 2, '', 'item', 'Sortija de hierro oxidada', 1, ''),
(3, 3, '', 'item', 'Bolsa gemas diminutas (cuarzo)', 1, ''),
(4, 4, '', 'item', 'Amuleto de hueso tallado', 1, ''),
(5, 5, '', 'item', 'Trozo de tela élfica resistente', 1, ''),
(6, 6, '', 'item', 'Garra de bestia montada en plata', 1, ''),
(7, 7, '', 'item', 'Bolsa especias raras', 1, ''),
(8, 8, '', 'item', 'Pergamino viejo con runas ilegibles', 1, ''),
(9, 9, '', 'item', 'Estatuilla de barro sagrado (rota)', 1, ''),
(10, 10, '', 'item', 'Moneda antigua (coleccionable)', 1, ''),
(11, 11, '', 'item', 'Copa de bronce golpeada', 1, ''),
(12, 12, '', 'item', 'Pequeño cofre bisagras oxidadas', 1, ''),
(13, 13, '', 'item', 'Piedra mágica apagada (sin poder)', 1, ''),
(14, 14, '', 'item', 'Perla pequeña', 1, ''),
(15, 15, '', 'item', 'Lingote de plata', 1, ''),
(16, 16, '', 'item', 'Collar con rubí diminuto', 1, ''),
(17, 17, '', 'item', 'Máscara ceremonial de madera', 1, ''),
(18, 18, '', 'item', 'Botella de vino añejo', 1, ''),
(19, 19, '', 'item', 'Corona rota de hierro', 1, ''),
(20, 20, '', 'item', 'Reliquia enigmática', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 1, 1, 0, 6, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Hachas Gemelas de los Hermanos', 1, ''),
(2, 2, '', 'item', 'Amuleto de Sangre Compartida', 1, ''),
(3, 3, '', 'item', 'Cinturón de Fuerza Salvaje', 1, ''),
(4, 4, '', 'item', 'Bolsa de Monedas Negras', 1, ''),
(5, 5, '', 'item', 'Tatuaje de los Gemelos', 1, ''),
(6, 6, '', 'item', 'Fragmento del Nexo', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 2, 2, 0, 6, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Mandíbula del Coloso', 1, ''),
(2, 2, '', 'item', 'Hacha de Cráneo Roto', 1, ''),
(3, 3, '', 'item', 'Cuerno del Laberinto Perdido', 1, ''),
(4, 4, '', 'item', 'Sandalias del Errante', 1, ''),
(5, 5, '', 'item', 'Foco del Nigromante de Arena', 1, ''),
(6, 6, '', 'item', 'Piedra del Juicio del Minotauro', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 3, 3, 0, 6, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Garras de Hielo del Licántropo', 1, ''),
(2, 2, '', 'item', 'Capa Invernal de la Luna Roja', 1, ''),
(3, 3, '', 'item', 'Colmillo Helado', 1, ''),
(4, 4, '', 'item', 'Fragmento de Hielo Eterno', 1, ''),
(5, 5, '', 'item', 'Amuleto de Instinto Salvaje', 1, ''),
(6, 6, '', 'item', 'Bolsa de Monedas Impresionante', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 4, 4, 0, 6, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Botas de Salto Fásico', 1, ''),
(2, 2, '', 'item', 'Colmillo Ígneo del Sabueso Infernal', 1, ''),
(3, 3, '', 'item', 'Alas Espectrales', 1, ''),
(4, 4, '', 'item', 'Mangual Barbed Demon', 1, ''),
(5, 5, '', 'item', 'Capa de Seda Tenebrosa', 1, ''),
(6, 6, '', 'item', 'Corazón Encadenado de la Súcubo', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 5, 5, 0, 6, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Vendas de Knuckles', 1, ''),
(2, 2, '', 'item', 'Collar de Potencial Liberado', 1, ''),
(3, 3, '', 'item', 'Grebas Ultra Pesadas', 1, ''),
(4, 4, '', 'item', 'Mosquete Personalizado', 1, ''),
(5, 5, '', 'item', 'Armadura del Letargo', 1, ''),
(6, 6, '', 'item', 'Amuleto del Protagonista', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 6, 6, 0, 6, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, 'inquisidora', 'item', 'Espada del Voto Irrompible', 1, ''),
(2, 2, 'inquisidora', 'item', 'Armadura de la Agonía Envuelta', 1, ''),
(3, 3, 'inquisidora', 'item', 'Yelmo del Ojo Sagrado', 1, ''),
(4, 4, 'inquisidora', 'item', 'Cadenas del Juramento Inquebrantable', 1, ''),
(5, 5, 'inquisidora', 'item', 'Rosario de la Devoción Ciega', 1, ''),
(6, 6, 'inquisidora', 'item', 'Reliquia del Último Mandato', 1, ''),
(1, 1, 'penitente', 'item', 'Espina del Martirio Silente', 1, ''),
(2, 2, 'penitente', 'item', 'Capucha del Silencio Devoto', 1, ''),
(3, 3, 'penitente', 'item', 'Cadenas de Condena', 1, ''),
(4, 4, 'penitente', 'item', 'Rosario de Lágrimas Encarnadas', 1, ''),
(5, 5, 'penitente', 'item', 'Pecho del Flagelante', 1, ''),
(6, 6, 'penitente', 'item', 'Reliquia del Último Aliento', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 7, 7, 0, 6, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Jetpack', 1, ''),
(2, 2, '', 'item', 'Piedra Brillosa', 1, ''),
(3, 3, '', 'item', 'Guja Perfora Dragones', 1, ''),
(4, 4, '', 'item', 'Escudo de la Guardia Pesada', 1, ''),
(5, 5, '', 'item', 'Balistita', 1, ''),
(6, 6, '', 'item', 'Martillo al Rojo Vivo', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 8, 8, 0, 6, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Motosierra de Muñeca Espantosa', 1, ''),
(2, 2, '', 'item', 'Pistola de Clavos', 1, ''),
(3, 3, '', 'item', 'Bastón del Maestro de las Muñecas', 1, ''),
(4, 4, '', 'item', 'Vestido de Muñeca Espantosa', 1, ''),
(5, 5, '', 'item', 'Guadaña de Muñeca Espantosa', 1, ''),
(6, 6, '', 'item', 'Engranajes de Muñeca Espantosa', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('critico', 1, 1, 0, 4, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Sombrero de copa elegante', 1, ''),
(2, 2, '', 'item', 'Anillo de magia +1', 1, ''),
(3, 3, '', 'item', 'Amuleto de chispa', 1, ''),
(4, 4, '', 'item', 'Gemas varias', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('critico', 2, 2, 0, 4, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Anillo del Sol Agrietado', 1, ''),
(2, 2, '', 'item', 'Hacha de Arena Roja', 1, ''),
(3, 3, '', 'item', 'Amuleto del Chamán Polvoriento', 1, ''),
(4, 4, '', 'item', 'Guanteletes del Quebrarrocas', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('critico', 3, 3, 0, 4, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Anillo del Vaho', 1, ''),
(2, 2, '', 'item', 'Guantes de Nieve Eterna', 1, ''),
(3, 3, '', 'item', 'Broche de Lobo Blanco', 1, ''),
(4, 4, '', 'item', 'Linterna de Escarcha', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('critico', 4, 4, 0, 4, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Daga de Seda Sombría', 1, ''),
(2, 2, '', 'item', 'Anillo del Eco Sombrío', 1, ''),
(3, 3, '', 'item', 'Armadura de Acero Infernal', 1, ''),
(4, 4, '', 'item', 'Látigo del Deseo y la Ruina', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('critico', 5, 5, 0, 4, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Boxer del Monje Errante', 1, ''),
(2, 2, '', 'item', 'Manto del Héroe', 1, ''),
(3, 3, '', 'item', 'Alabarda de la Guardia Caída', 1, ''),
(4, 4, '', 'item', 'Anillo de la Última Muralla', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('critico', 6, 6, 0, 4, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Poción de Furia Fanática', 1, ''),
(2, 2, '', 'item', 'Fragmento Mea Culpa núcleo 2', 1, ''),
(3, 3, '', 'item', 'Rosario del Castigo Eterno', 1, ''),
(4, 4, '', 'item', 'Fragmento Mea Culpa núcleo 1', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('critico', 7, 7, 0, 4, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Runa Enana de Fortaleza', 1, ''),
(2, 2, '', 'item', 'Fragmento Mea Culpa 1 (herraduras)', 1, ''),
(3, 3, '', 'item', 'Mirilla de Precisión', 1, ''),
(4, 4, '', 'item', 'Fragmento Mea Culpa 2 (armadura equina)', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('critico', 8, 8, 0, 4, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Brazo Mecánico', 1, ''),
(2, 2, '', 'item', 'Pierna Mecánica', 1, ''),
(3, 3, '', 'item', 'Núcleo de Muñeca Espantosa', 1, ''),
(4, 4, '', 'item', 'Tocado de Muñeca Espantosa', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('encuentro', 1, 4, 4, 20, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 7, '', 'encounter', '', 0, 'Un cofre. El equipo que guarda es +1.'),
(8, 14, '', 'encounter', '', 0, 'Un mercader vende equipo +1 por 75 de oro, o por 50 con persuasión 17+.'),
(15, 20, '', 'encounter', '', 0, 'Un rescate: un cofre por cada aventurero salvado. El equipo es +1.');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('encuentro', 5, 8, 4, 20, 'community');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 7, '', 'encounter', '', 0, 'Un cofre. El equipo que guarda es +2.'),
(8, 14, '', 'encounter', '', 0, 'Un mercader vende equipo +2 por 75 de oro, o por 50 con persuasión 18+.'),
(15, 20, '', 'encounter', '', 0, 'Un rescate: un cofre por cada aventurero salvado. El equipo es +2.');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('encuentro', 9, 10, 4, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 7, '', 'encounter', '', 0, 'Un cofre. El equipo que guarda es +2.'),
(8, 14, '', 'encounter', '', 0, 'Un mercader vende equipo +2 por 100 de oro, o por 70 con persuasión 18+.'),
(15, 16, '', 'encounter', '', 0, 'Una fuente turbia. Quien beba y supere constitución 15+ llena un frasco: tira en pociones.'),
(17, 19, '', 'encounter', '', 0, 'Un rescate: un cofre por cada aventurero salvado. El equipo es +2.'),
(20, 20, '', 'encounter', '', 4, 'El cofre era un cebo: emboscada.');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('encuentro', 11, 15, 4, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 7, '', 'encounter', '', 0, 'Un cofre. El equipo que guarda es +3.'),
(8, 14, '', 'encounter', '', 0, 'Un mercader vende equipo +3 por 180 de oro, o por 120 con persuasión 19+.'),
(15, 16, '', 'encounter', '', 0, 'Un altar pide 60 de oro. A cambio, tira en critico.'),
(17, 19, '', 'encounter', '', 0, 'Un rescate: un cofre por cada aventurero salvado. El equipo es +3.'),
(20, 20, '', 'encounter', '', 6, 'Un falso mercader y su escolta.');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('encuentro', 16, 20, 4, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 7, '', 'encounter', '', 0, 'Un cofre. El equipo que guarda es +4.'),
(8, 14, '', 'encounter', '', 0, 'Un mercader vende equipo +4 por 320 de oro, o por 220 con persuasión 20+.'),
(15, 16, '', 'encounter', '', 0, 'Un confesor ofrece perdón a quien entregue un objeto. A cambio, tira en items_boss.'),
(17, 19, '', 'encounter', '', 0, 'Un rescate: un cofre por cada aventurero salvado. El equipo es +4.'),
(20, 20, '', 'encounter', '', 8, 'Los rescatados eran impostores.');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('pociones', 1, 5, 0, 4, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Poción de curación', 1, ''),
(2, 2, '', 'item', 'Antídoto', 1, ''),
(3, 3, '', 'item', 'Poción de vigor', 1, ''),
(4, 4, '', 'item', 'Poción de sigilo', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('pociones', 6, 10, 0, 4, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Poción de curación mayor', 1, ''),
(2, 2, '', 'item', 'Poción de piel de piedra', 1, ''),
(3, 3, '', 'item', 'Poción de celeridad', 1, ''),
(4, 4, '', 'item', 'Poción de branquias', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('pociones', 11, 15, 0, 4, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Poción de curación superior', 1, ''),
(2, 2, '', 'item', 'Poción de invisibilidad', 1, ''),
(3, 3, '', 'item', 'Poción de vuelo', 1, ''),
(4, 4, '', 'item', 'Poción de fuerza de gigante', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('pociones', 16, 20, 0, 4, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Elixir de vida', 1, ''),
(2, 2, '', 'item', 'Elixir de invulnerabilidad', 1, ''),
(3, 3, '', 'item', 'Elixir del instante', 1, ''),
(4, 4, '', 'item', 'Elixir de la verdad', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('tesoro_menor', 1, 5, 0, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 5, '', 'gold', '3d6', 1, ''),
(6, 10, '', 'item', 'Vela de cera fina', 4, ''),
(11, 14, '', 'item', 'Dado de marfil', 1, ''),
(15, 18, '', 'item', 'Cubierto de plata', 1, ''),
(19, 20, '', 'item', 'Camafeo', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('tesoro_menor', 6, 10, 0, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 5, '', 'gold', '5d8', 1, ''),
(6, 10, '', 'item', 'Granate en bruto', 4, ''),
(11, 14, '', 'item', 'Incensario de latón', 1, ''),
(15, 18, '', 'item', 'Cáliz de plata', 1, ''),
(19, 20, '', 'item', 'Caja de música', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('tesoro_menor', 11, 15, 0, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 5, '', 'gold', '4d6', 5, 'Ámbar Estelar'),
(6, 10, '', 'item', 'Zafiro tallado', 4, ''),
(11, 14, '', 'item', 'Códice iluminado', 1, ''),
(15, 18, '', 'item', 'Espejo de mano enjoyado', 1, ''),
(19, 20, '', 'item', 'Diadema de electro', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('tesoro_menor', 16, 20, 0, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 5, '', 'gold', '4d6', 10, 'Lágrimas de Ónice'),
(6, 10, '', 'item', 'Diamante negro', 4, ''),
(11, 14, '', 'item', 'Esfera armilar de oro', 1, ''),
(15, 18, '', 'item', 'Cetro de jade', 1, ''),
(19, 20, '', 'item', 'Corona imperial', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('critico', 9, 10, 0, 4, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Daga de Coral', 1, ''),
(2, 2, '', 'item', 'Broquel de Nácar', 1, ''),
(3, 3, '', 'item', 'Anillo de la Marea', 1, ''),
(4, 4, '', 'item', 'Semilla Dormida', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('critico', 11, 15, 0, 4, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Hoja Rúnica', 1, ''),
(2, 2, '', 'item', 'Brazales del Trueno', 1, ''),
(3, 3, '', 'item', 'Monóculo Veraz', 1, ''),
(4, 4, '', 'item', 'Talismán de Marfil', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('critico', 16, 20, 0, 4, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Espada del Eclipse', 1, ''),
(2, 2, '', 'item', 'Égida del Alba', 1, ''),
(3, 3, '', 'item', 'Anillo de la Hora Robada', 1, ''),
(4, 4, '', 'item', 'Fragmento Mea Culpa final', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 9, 9, 0, 6, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Hoz del Jardinero', 1, ''),
(2, 2, '', 'item', 'Manto de Micelio', 1, ''),
(3, 3, '', 'item', 'Corona de Esporas', 1, ''),
(4, 4, '', 'item', 'Farol de Polillas', 1, ''),
(5, 5, '', 'item', 'Raíz Madre', 1, ''),
(6, 6, '', 'item', 'Néctar del Sopor', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 10, 10, 0, 6, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Sable de la Almirante', 1, ''),
(2, 2, '', 'item', 'Ancla del Pecio', 1, ''),
(3, 3, '', 'item', 'Casaca de Salmuera', 1, ''),
(4, 4, '', 'item', 'Brújula de los Ahogados', 1, ''),
(5, 5, '', 'item', 'Caracola de Sirena', 1, ''),
(6, 6, '', 'item', 'Perla Abisal', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 11, 11, 0, 6, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Pluma del Archivero', 1, ''),
(2, 2, '', 'item', 'Toga de Pergamino', 1, ''),
(3, 3, '', 'item', 'Lentes del Ciego', 1, ''),
(4, 4, '', 'item', 'Índice Prohibido', 1, ''),
(5, 5, '', 'item', 'Tinta del Olvido', 1, ''),
(6, 6, '', 'item', 'Sello de Silencio', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 12, 12, 0, 6, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Aguijón Real', 1, ''),
(2, 2, '', 'item', 'Coraza de Ámbar', 1, ''),
(3, 3, '', 'item', 'Alas de Vitral', 1, ''),
(4, 4, '', 'item', 'Cetro del Enjambre', 1, ''),
(5, 5, '', 'item', 'Jalea de la Reina', 1, ''),
(6, 6, '', 'item', 'Panal de Oro', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 13, 13, 0, 6, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Estoque de Azogue', 1, ''),
(2, 2, '', 'item', 'Escudo Espejo', 1, ''),
(3, 3, '', 'item', 'Antifaz de la Duquesa', 1, ''),
(4, 4, '', 'item', 'Abanico de Esquirlas', 1, ''),
(5, 5, '', 'item', 'Zapatos del Revés', 1, ''),
(6, 6, '', 'item', 'Reflejo Embotellado', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 14, 14, 0, 6, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Fémur del Rey', 1, ''),
(2, 2, '', 'item', 'Costillar de Gigante', 1, ''),
(3, 3, '', 'item', 'Corona de Muelas', 1, ''),
(4, 4, '', 'item', 'Dados de Falange', 1, ''),
(5, 5, '', 'item', 'Tuétano Antiguo', 1, ''),
(6, 6, '', 'item', 'Marfil de Titán', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 15, 15, 0, 6, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Lanza del Relámpago', 1, ''),
(2, 2, '', 'item', 'Cota de Nubes', 1, ''),
(3, 3, '', 'item', 'Clarín del Heraldo', 1, ''),
(4, 4, '', 'item', 'Botas del Vendaval', 1, ''),
(5, 5, '', 'item', 'Tormenta en un Frasco', 1, ''),
(6, 6, '', 'item', 'Cobre Fulminado', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 16, 16, 0, 6, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Colmillo de la Caldera', 1, ''),
(2, 2, '', 'item', 'Escamas de la Sierpe', 1, ''),
(3, 3, '', 'item', 'Guantelete de Basalto', 1, ''),
(4, 4, '', 'item', 'Ojo de Brasa', 1, ''),
(5, 5, '', 'item', 'Aliento de Volcán', 1, ''),
(6, 6, '', 'item', 'Corazón de Magma', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 17, 17, 0, 6, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Manecilla de Medianoche', 1, ''),
(2, 2, '', 'item', 'Peto de Engranajes', 1, ''),
(3, 3, '', 'item', 'Reloj del Relojero', 1, ''),
(4, 4, '', 'item', 'Péndulo Afilado', 1, ''),
(5, 5, '', 'item', 'Arena de Ayer', 1, ''),
(6, 6, '', 'item', 'Muelle Perpetuo', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 18, 18, 0, 6, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Arco del Cometa', 1, ''),
(2, 2, '', 'item', 'Manto del Vacío', 1, ''),
(3, 3, '', 'item', 'Astrolabio Imposible', 1, ''),
(4, 4, '', 'item', 'Anillo de Gravedad', 1, ''),
(5, 5, '', 'item', 'Luz de Estrella Muerta', 1, ''),
(6, 6, '', 'item', 'Hierro Celeste', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 19, 19, 0, 6, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Mazo del Juez', 1, ''),
(2, 2, '', 'item', 'Toga de Sombras', 1, ''),
(3, 3, '', 'item', 'Balanza Sin Fiel', 1, ''),
(4, 4, '', 'item', 'Grilletes del Alguacil', 1, ''),
(5, 5, '', 'item', 'Indulto en Blanco', 1, ''),
(6, 6, '', 'item', 'Lacre Negro', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('items_boss', 20, 20, 0, 6, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 1, '', 'item', 'Filo de la Confesión', 1, ''),
(2, 2, '', 'item', 'Armadura de la Absolución', 1, ''),
(3, 3, '', 'item', 'Aureola Quebrada', 1, ''),
(4, 4, '', 'item', 'Llave del Primer Umbral', 1, ''),
(5, 5, '', 'item', 'Lágrima de la Culpa', 1, ''),
(6, 6, '', 'item', 'Corazón del Dungeon', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('cofre', 0, 0, 0, 6, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 2, '', 'table', 'armas', 1, ''),
(3, 4, '', 'table', 'armaduras', 1, ''),
(5, 5, '', 'table', 'pociones', 1, ''),
(6, 6, '', 'table', 'tesoro_menor', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 1, 4, 2, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 4, '', 'gold', '1d8', 1, ''),
(5, 9, '', 'gold', '2d6', 1, ''),
(10, 11, '', 'gold', '3d6', 1, ''),
(12, 12, '', 'table', 'objetos_curiosos', 1, ''),
(13, 13, '', 'table', 'armas', 1, ''),
(14, 14, '', 'table', 'armaduras', 1, ''),
(15, 16, '', 'table', 'pociones', 1, ''),
(17, 18, '', 'table', 'tesoro_menor', 1, ''),
(19, 19, '', 'special', 'Poción de fortuna|Piedra luminosa|Mapa del dungeon', 1, ''),
(20, 20, '', 'table', 'critico', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 1, 4, 3, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 5, '', 'gold', '1d8', 1, ''),
(6, 10, '', 'gold', '2d6', 1, ''),
(11, 13, '', 'gold', '3d6', 1, ''),
(14, 14, '', 'table', 'armas', 1, ''),
(15, 15, '', 'table', 'armaduras', 1, ''),
(16, 16, '', 'table', 'pociones', 1, ''),
(17, 17, '', 'table', 'tesoro_menor', 1, ''),
(18, 18, '', 'table', 'critico', 1, ''),
(19, 20, '', 'table', 'items_boss', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 1, 4, 4, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 3, '', 'text', '', 1, 'Una nota a medio escribir: el DM da una pista sobre el jefe.'),
(4, 10, '', 'gold', '2d6', 1, ''),
(11, 14, '', 'table', 'objetos_curiosos', 1, ''),
(15, 17, '', 'table', 'pociones', 1, ''),
(18, 20, '', 'table', 'tesoro_menor', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 5, 8, 2, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 4, '', 'gold', '2d8', 2, 'Obsidiana Roja'),
(5, 9, '', 'gold', '4d6', 2, 'Obsidiana Roja'),
(10, 11, '', 'gold', '5d6', 2, 'Obsidiana Roja'),
(12, 12, '', 'table', 'objetos_curiosos', 1, ''),
(13, 13, '', 'table', 'armas', 1, ''),
(14, 14, '', 'table', 'armaduras', 1, ''),
(15, 16, '', 'table', 'pociones', 1, ''),
(17, 18, '', 'table', 'tesoro_menor', 1, ''),
(19, 19, '', 'special', 'Aleación Tier 1|Ración mágica grupal|Bomba', 1, ''),
(20, 20, '', 'table', 'critico', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 5, 8, 3, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 5, '', 'gold', '2d8', 2, 'Obsidiana Roja'),
(6, 10, '', 'gold', '4d6', 2, 'Obsidiana Roja'),
(11, 13, '', 'gold', '5d6', 2, 'Obsidiana Roja'),
(14, 14, '', 'table', 'armas', 1, ''),
(15, 15, '', 'table', 'armaduras', 1, ''),
(16, 16, '', 'table', 'pociones', 1, ''),
(17, 17, '', 'table', 'tesoro_menor', 1, ''),
(18, 18, '', 'table', 'critico', 1, ''),
(19, 20, '', 'table', 'items_boss', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 5, 8, 4, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 3, '', 'text', '', 1, 'Una nota a medio escribir: el DM da una pista sobre el jefe.'),
(4, 10, '', 'gold', '4d6', 2, 'Obsidiana Roja'),
(11, 14, '', 'table', 'objetos_curiosos', 1, ''),
(15, 17, '', 'table', 'pociones', 1, ''),
(18, 20, '', 'table', 'tesoro_menor', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 9, 10, 1, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 5, '', 'gold', '2d6', 2, 'Obsidiana Roja'),
(6, 9, '', 'gold', '3d8', 2, 'Obsidiana Roja'),
(10, 12, '', 'gold', '5d6', 2, 'Obsidiana Roja'),
(13, 13, '', 'table', 'armas', 1, ''),
(14, 14, '', 'table', 'armaduras', 1, ''),
(15, 15, '', 'table', 'pociones', 1, ''),
(16, 16, '', 'table', 'botin_alternativo', 1, ''),
(17, 17, '', 'table', 'tesoro_menor', 1, ''),
(18, 19, '', 'special', 'Aleación Tier 2|Ración mágica grupal|Llave maestra', 1, ''),
(20, 20, '', 'table', 'critico', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 9, 10, 2, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 4, '', 'gold', '3d8', 2, 'Obsidiana Roja'),
(5, 9, '', 'gold', '5d6', 2, 'Obsidiana Roja'),
(10, 11, '', 'gold', '6d6', 2, 'Obsidiana Roja'),
(12, 12, '', 'table', 'objetos_curiosos', 1, ''),
(13, 13, '', 'table', 'armas', 1, ''),
(14, 14, '', 'table', 'armaduras', 1, ''),
(15, 16, '', 'table', 'pociones', 1, ''),
(17, 18, '', 'table', 'tesoro_menor', 1, ''),
(19, 19, '', 'special', 'Aleación Tier 2|Ración mágica grupal|Llave maestra', 1, ''),
(20, 20, '', 'table', 'critico', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 9, 10, 3, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 5, '', 'gold', '3d8', 2, 'Obsidiana Roja'),
(6, 10, '', 'gold', '5d6', 2, 'Obsidiana Roja'),
(11, 13, '', 'gold', '6d6', 2, 'Obsidiana Roja'),
(14, 14, '', 'table', 'armas', 1, ''),
(15, 15, '', 'table', 'armaduras', 1, ''),
(16, 16, '', 'table', 'pociones', 1, ''),
(17, 17, '', 'table', 'tesoro_menor', 1, ''),
(18, 18, '', 'table', 'critico', 1, ''),
(19, 20, '', 'table', 'items_boss', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 9, 10, 4, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 3, '', 'text', '', 1, 'Una nota a medio escribir: el DM da una pista sobre el jefe.'),
(4, 10, '', 'gold', '5d6', 2, 'Obsidiana Roja'),
(11, 14, '', 'table', 'objetos_curiosos', 1, ''),
(15, 17, '', 'table', 'pociones', 1, ''),
(18, 20, '', 'table', 'tesoro_menor', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 11, 15, 1, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 5, '', 'gold', '2d6', 5, 'Ámbar Estelar'),
(6, 9, '', 'gold', '2d8', 5, 'Ámbar Estelar'),
(10, 12, '', 'gold', '4d6', 5, 'Ámbar Estelar'),
(13, 13, '', 'table', 'armas', 1, ''),
(14, 14, '', 'table', 'armaduras', 1, ''),
(15, 15, '', 'table', 'pociones', 1, ''),
(16, 16, '', 'table', 'botin_alternativo', 1, ''),
(17, 17, '', 'table', 'tesoro_menor', 1, ''),
(18, 19, '', 'special', 'Aleación Tier 3|Bomba de racimo|Banquete portátil|Piedra de regreso', 1, ''),
(20, 20, '', 'table', 'critico', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 11, 15, 2, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 4, '', 'gold', '2d8', 5, 'Ámbar Estelar'),
(5, 9, '', 'gold', '4d6', 5, 'Ámbar Estelar'),
(10, 11, '', 'gold', '5d6', 5, 'Ámbar Estelar'),
(12, 12, '', 'table', 'objetos_curiosos', 1, ''),
(13, 13, '', 'table', 'armas', 1, ''),
(14, 14, '', 'table', 'armaduras', 1, ''),
(15, 16, '', 'table', 'pociones', 1, ''),
(17, 18, '', 'table', 'tesoro_menor', 1, ''),
(19, 19, '', 'special', 'Aleación Tier 3|Bomba de racimo|Banquete portátil|Piedra de regreso', 1, ''),
(20, 20, '', 'table', 'critico', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 11, 15, 3, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 5, '', 'gold', '2d8', 5, 'Ámbar Estelar'),
(6, 10, '', 'gold', '4d6', 5, 'Ámbar Estelar'),
(11, 13, '', 'gold', '5d6', 5, 'Ámbar Estelar'),
(14, 14, '', 'table', 'armas', 1, ''),
(15, 15, '', 'table', 'armaduras', 1, ''),
(16, 16, '', 'table', 'pociones', 1, ''),
(17, 17, '', 'table', 'tesoro_menor', 1, ''),
(18, 18, '', 'table', 'critico', 1, ''),
(19, 20, '', 'table', 'items_boss', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 11, 15, 4, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 3, '', 'text', '', 1, 'Una nota a medio escribir: el DM da una pista sobre el jefe.'),
(4, 10, '', 'gold', '4d6', 5, 'Ámbar Estelar'),
(11, 14, '', 'table', 'objetos_curiosos', 1, ''),
(15, 17, '', 'table', 'pociones', 1, ''),
(18, 20, '', 'table', 'tesoro_menor', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 16, 20, 1, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 5, '', 'gold', '2d6', 10, 'Lágrimas de Ónice'),
(6, 9, '', 'gold', '2d8', 10, 'Lágrimas de Ónice'),
(10, 12, '', 'gold', '4d6', 10, 'Lágrimas de Ónice'),
(13, 13, '', 'table', 'armas', 1, ''),
(14, 14, '', 'table', 'armaduras', 1, ''),
(15, 15, '', 'table', 'pociones', 1, ''),
(16, 16, '', 'table', 'botin_alternativo', 1, ''),
(17, 17, '', 'table', 'tesoro_menor', 1, ''),
(18, 19, '', 'special', 'Aleación Tier 4|Bomba de vacío|Pluma de fénix', 1, ''),
(20, 20, '', 'table', 'critico', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 16, 20, 2, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 4, '', 'gold', '2d8', 10, 'Lágrimas de Ónice'),
(5, 9, '', 'gold', '4d6', 10, 'Lágrimas de Ónice'),
(10, 11, '', 'gold', '5d6', 10, 'Lágrimas de Ónice'),
(12, 12, '', 'table', 'objetos_curiosos', 1, ''),
(13, 13, '', 'table', 'armas', 1, ''),
(14, 14, '', 'table', 'armaduras', 1, ''),
(15, 16, '', 'table', 'pociones', 1, ''),
(17, 18, '', 'table', 'tesoro_menor', 1, ''),
(19, 19, '', 'special', 'Aleación Tier 4|Bomba de vacío|Pluma de fénix', 1, ''),
(20, 20, '', 'table', 'critico', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 16, 20, 3, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 5, '', 'gold', '2d8', 10, 'Lágrimas de Ónice'),
(6, 10, '', 'gold', '4d6', 10, 'Lágrimas de Ónice'),
(11, 13, '', 'gold', '5d6', 10, 'Lágrimas de Ónice'),
(14, 14, '', 'table', 'armas', 1, ''),
(15, 15, '', 'table', 'armaduras', 1, ''),
(16, 16, '', 'table', 'pociones', 1, ''),
(17, 17, '', 'table', 'tesoro_menor', 1, ''),
(18, 18, '', 'table', 'critico', 1, ''),
(19, 20, '', 'table', 'items_boss', 1, '');

INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source) VALUES ('recompensa', 16, 20, 4, 20, 'starter');
INSERT INTO its_rows (low, high, variant, outcome, what, amount, text) VALUES
(1, 3, '', 'text', '', 1, 'Una nota a medio escribir: el DM da una pista sobre el jefe.'),
(4, 10, '', 'gold', '4d6', 10, 'Lágrimas de Ónice'),
(11, 14, '', 'table', 'objetos_curiosos', 1, ''),
(15, 17, '', 'table', 'pociones', 1, ''),
(18, 20, '', 'table', 'tesoro_menor', 1, '');

-- From names to ids -----------------------------------------------------------------------

INSERT INTO items (name, type, base_price, price_dice, modifiable, description, source)
SELECT *, 'community' FROM community_items;
INSERT INTO items (name, type, base_price, description, price_dice, modifiable, source)
SELECT *, '', 0, 'starter' FROM starter_items;
UPDATE items SET effect = e.effect FROM item_effects e WHERE e.name = items.name;
INSERT INTO enemies (floor, name, description) SELECT floor, name, description FROM seed_enemies;

-- Each floor has its own enemies, and so its own version of each encounter table.
INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source)
SELECT DISTINCT 'encuentro', f.number, f.number, e.room_type, 20, e.source
FROM floors f JOIN seed_encounters e ON f.number BETWEEN e.first_floor AND e.last_floor;
INSERT INTO seed_rows (id, table_id, low, high, variant, outcome, what, amount, text)
SELECT NULL, t.id, e.low, e.high, '', 'encounter', '', e.enemies, ''
FROM seed_tables t JOIN seed_encounters e
  ON t.name = 'encuentro' AND t.room_type = e.room_type AND t.first_floor BETWEEN e.first_floor AND e.last_floor;

-- So does an event table that holds an ambush.
CREATE TEMP TABLE ambushes AS
SELECT * FROM seed_tables t WHERE room_type = 4 AND name = 'encuentro'
  AND EXISTS (SELECT 1 FROM seed_rows WHERE table_id = t.id AND amount > 0);
UPDATE seed_tables SET last_floor = first_floor WHERE id IN (SELECT id FROM ambushes);
INSERT INTO seed_tables (name, first_floor, last_floor, room_type, die, source)
SELECT a.name, f.number, f.number, a.room_type, a.die, a.source
FROM ambushes a JOIN floors f ON f.number > a.first_floor AND f.number <= a.last_floor;
INSERT INTO seed_rows (id, table_id, low, high, variant, outcome, what, amount, text)
SELECT NULL, t.id, r.low, r.high, r.variant, r.outcome, r.what, r.amount, r.text
FROM ambushes a JOIN seed_rows r ON r.table_id = a.id JOIN seed_tables t
  ON t.name = a.name AND t.room_type = a.room_type AND t.first_floor > a.first_floor AND t.first_floor <= a.last_floor;

INSERT INTO table_versions (id, die, source) SELECT id, die, source FROM seed_tables;
INSERT INTO roll_tables (name, floor, room_type, version_id)
SELECT t.name, f.number, t.room_type, t.id
FROM seed_tables t JOIN (SELECT 0 AS number UNION SELECT number FROM floors) f ON f.number BETWEEN t.first_floor AND t.last_floor;

INSERT INTO table_rows (id, version_id, low, high, variant, outcome, text, gold_dice, gold_rate, quantity, next_table, enemies)
SELECT id, table_id, low, high, variant, outcome, text,
    iif(outcome = 'gold', what, ''), iif(outcome = 'gold', amount, 1), iif(outcome = 'item', amount, 1),
    iif(outcome = 'table', what, ''), iif(outcome = 'encounter', amount, 0)
FROM seed_rows;

-- How each event is played, by the text of its row. The others are ambushes.
WITH events (text, event) AS (VALUES
('Un cofre. El equipo que guarda es +1.',
    '{"kind":"chest","tables":["cofre"],"modifier":1,"rolls":1}'),
('Un mercader vende equipo +1 por 75 de oro, o por 50 con persuasión 17+.',
    '{"kind":"merchant","tables":["armas","armaduras"],"modifier":1,"prices":[75,50]}'),
('Un rescate: un cofre por cada aventurero salvado. El equipo es +1.',
    '{"kind":"rescue","tables":["cofre"],"modifier":1}'),
('Un cofre. El equipo que guarda es +2.',
    '{"kind":"chest","tables":["cofre"],"modifier":2,"rolls":1}'),
('Un mercader vende equipo +2 por 75 de oro, o por 50 con persuasión 18+.',
    '{"kind":"merchant","tables":["armas","armaduras"],"modifier":2,"prices":[75,50]}'),
('Un rescate: un cofre por cada aventurero salvado. El equipo es +2.',
    '{"kind":"rescue","tables":["cofre"],"modifier":2}'),
('Un mercader vende equipo +2 por 100 de oro, o por 70 con persuasión 18+.',
    '{"kind":"merchant","tables":["armas","armaduras"],"modifier":2,"prices":[100,70]}'),
('Una fuente turbia. Quien beba y supere constitución 15+ llena un frasco: tira en pociones.',
    '{"kind":"trial","tables":["pociones"]}'),
('Un cofre. El equipo que guarda es +3.',
    '{"kind":"chest","tables":["cofre"],"modifier":3,"rolls":1}'),
('Un mercader vende equipo +3 por 180 de oro, o por 120 con persuasión 19+.',
    '{"kind":"merchant","tables":["armas","armaduras"],"modifier":3,"prices":[180,120]}'),
('Un altar pide 60 de oro. A cambio, tira en critico.',
    '{"kind":"offering","tables":["critico"],"prices":[60]}'),
('Un rescate: un cofre por cada aventurero salvado. El equipo es +3.',
    '{"kind":"rescue","tables":["cofre"],"modifier":3}'),
('Un cofre. El equipo que guarda es +4.',
    '{"kind":"chest","tables":["cofre"],"modifier":4,"rolls":1}'),
('Un mercader vende equipo +4 por 320 de oro, o por 220 con persuasión 20+.',
    '{"kind":"merchant","tables":["armas","armaduras"],"modifier":4,"prices":[320,220]}'),
('Un confesor ofrece perdón a quien entregue un objeto. A cambio, tira en items_boss.',
    '{"kind":"offering","tables":["items_boss"]}'),
('Un rescate: un cofre por cada aventurero salvado. El equipo es +4.',
    '{"kind":"rescue","tables":["cofre"],"modifier":4}'))
UPDATE table_rows SET event = e.event FROM events e WHERE table_rows.text = e.text;

-- A name that is no item's gives NULL, which stops the load.
INSERT INTO row_items (row_id, item_id)
SELECT r.id, i.id
FROM seed_rows r JOIN json_each('["' || replace(r.what, '|', '","') || '"]') AS named LEFT JOIN items i ON i.name = named.value
WHERE r.outcome IN ('item', 'special') ORDER BY r.id, named.key;

-- Grunts and seconds alone always cover the total.
INSERT INTO row_foes (row_id, name, maximum)
SELECT id, name, maximum FROM (
    SELECT r.id, e.name, e.role, e.rowid AS position, CASE e.role
        WHEN 'grunt' THEN (r.amount * 3 + 4) / 5
        WHEN 'second' THEN r.amount / 2
        WHEN 'elite' THEN r.amount / 4
        WHEN 'stray' THEN r.amount = 1
        WHEN 'boss' THEN t.room_type = 3 END AS maximum
    FROM seed_rows r JOIN seed_tables t ON t.id = r.table_id JOIN seed_enemies e ON e.floor = t.first_floor
    WHERE r.outcome = 'encounter'
) WHERE maximum > 0 ORDER BY id, role <> 'boss', position;

DROP VIEW its_rows;
DROP TABLE ambushes;
DROP TABLE seed_rows;
DROP TABLE seed_tables;
DROP TABLE seed_encounters;
DROP TABLE seed_enemies;
DROP TABLE item_effects;
DROP TABLE starter_items;
DROP TABLE community_items;
