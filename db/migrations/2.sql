-- Accounts --------------------------------------------------------------------------------

ALTER TABLE users ADD COLUMN invited INTEGER NOT NULL DEFAULT 0;
ALTER TABLE users ADD COLUMN name_before_claim TEXT;
-- Format 1 did not record invites. Only the first admin is known to have been vouched for.
UPDATE users SET invited = 1 WHERE rowid = (SELECT min(rowid) FROM users) AND password_hash IS NOT NULL
    AND id IN (SELECT user_id FROM user_roles WHERE role = 'admin');

ALTER TABLE links ADD COLUMN maker_id TEXT REFERENCES users ON DELETE CASCADE;
ALTER TABLE sessions ADD COLUMN maker_id TEXT REFERENCES users ON DELETE CASCADE;

CREATE TABLE activity (
    id                 INTEGER PRIMARY KEY,
    at                 INTEGER NOT NULL,
    kind               TEXT    NOT NULL,
    detail             TEXT    NOT NULL,
    actor_id           TEXT REFERENCES users ON DELETE SET NULL,
    subject_id         TEXT REFERENCES users ON DELETE SET NULL,
    subject_discord_id TEXT
) STRICT;

-- Roll tables -----------------------------------------------------------------------------

ALTER TABLE table_versions ADD COLUMN formula TEXT NOT NULL DEFAULT '';
ALTER TABLE table_rows ADD COLUMN quantity_dice TEXT NOT NULL DEFAULT '';
ALTER TABLE catalog_revision ADD COLUMN origin TEXT NOT NULL DEFAULT '';
UPDATE catalog_revision SET origin = hex(randomblob(8));

CREATE TABLE imported_names (
    character_id INTEGER NOT NULL REFERENCES characters,
    name         TEXT    NOT NULL,
    PRIMARY KEY (character_id, name)
) STRICT, WITHOUT ROWID;

-- Versus and the camp ---------------------------------------------------------------------

-- Each camp's ledger opens at the coins that it has.
CREATE TABLE camp_ledger (
    id        INTEGER PRIMARY KEY,
    user_id   TEXT    NOT NULL REFERENCES camps ON DELETE CASCADE ON UPDATE CASCADE,
    moved_at  INTEGER NOT NULL,
    reason    TEXT    NOT NULL,
    coins     INTEGER NOT NULL,
    area      TEXT,
    level     INTEGER,
    attack_id INTEGER REFERENCES camp_attacks,
    items     TEXT    NOT NULL
) STRICT;
CREATE INDEX camp_ledger_by_user ON camp_ledger (user_id);
CREATE INDEX camp_ledger_by_attack ON camp_ledger (attack_id) WHERE attack_id IS NOT NULL;
INSERT INTO camp_ledger (user_id, moved_at, reason, coins, items)
SELECT user_id, unixepoch() * 1000, 'opening', coins, 'null' FROM camps;

-- Discord ---------------------------------------------------------------------------------

ALTER TABLE discord_application ADD COLUMN bad_secret INTEGER NOT NULL DEFAULT 0;
ALTER TABLE discord_application ADD COLUMN gateway_fault TEXT NOT NULL DEFAULT '';
ALTER TABLE discord_application ADD COLUMN identified_at INTEGER;
ALTER TABLE discord_application ADD COLUMN identify_debt INTEGER;
ALTER TABLE discord_webhooks ADD COLUMN untested INTEGER NOT NULL DEFAULT 0;

-- Expeditions -----------------------------------------------------------------------------

ALTER TABLE expeditions ADD COLUMN resume_floor INTEGER NOT NULL DEFAULT 0;
ALTER TABLE expeditions ADD COLUMN resume_room_id INTEGER REFERENCES rooms;
ALTER TABLE participations ADD COLUMN died INTEGER NOT NULL DEFAULT 0;
ALTER TABLE participations ADD COLUMN levels_gained INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN pay_order INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN rotated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE finds ADD COLUMN asking INTEGER NOT NULL DEFAULT 0;
ALTER TABLE finds ADD COLUMN asking_units INTEGER NOT NULL DEFAULT 0;

-- The board and players' marks ------------------------------------------------------------

ALTER TABLE expeditions ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE expeditions ADD COLUMN starts_at INTEGER;
ALTER TABLE expeditions ADD COLUMN moved_from INTEGER;
ALTER TABLE expeditions ADD COLUMN target_floor INTEGER NOT NULL DEFAULT 0;
ALTER TABLE expeditions ADD COLUMN seats INTEGER NOT NULL DEFAULT 5;
ALTER TABLE expeditions ADD COLUMN description TEXT NOT NULL DEFAULT '';
ALTER TABLE expeditions ADD COLUMN published INTEGER NOT NULL DEFAULT 0;
ALTER TABLE expeditions ADD COLUMN dm_chooses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE expeditions ADD COLUMN edition INTEGER NOT NULL DEFAULT 0;

ALTER TABLE join_requests RENAME TO old_join_requests;
CREATE TABLE join_requests (
    id             INTEGER PRIMARY KEY AUTOINCREMENT, -- the order of arrival
    expedition_id  INTEGER NOT NULL REFERENCES expeditions,
    user_id        TEXT    NOT NULL REFERENCES users ON DELETE CASCADE,
    character_name TEXT    NOT NULL,
    created_at     INTEGER NOT NULL,
    character_id   INTEGER REFERENCES characters, -- NULL for one that is only a name
    declined       INTEGER NOT NULL DEFAULT 0,
    UNIQUE (expedition_id, user_id)
) STRICT;
CREATE INDEX join_requests_by_user ON join_requests (user_id);
INSERT INTO join_requests (expedition_id, user_id, character_name, created_at)
SELECT expedition_id, user_id, character_name, created_at FROM old_join_requests ORDER BY created_at;
DROP TABLE old_join_requests;

CREATE TABLE signup_rules (
    id         INTEGER PRIMARY KEY CHECK (id = 1),
    max_open   INTEGER NOT NULL, -- open expeditions that a player may be in
    rest_hours INTEGER NOT NULL
) STRICT;
INSERT INTO signup_rules (id, max_open, rest_hours) VALUES (1, 1, 0);

-- A player's say on an item. No step makes it, so undo leaves it alone.
CREATE TABLE loot_marks (
    id               INTEGER PRIMARY KEY AUTOINCREMENT, -- a changed mark gets a new one, so pages can tell
    expedition_id    INTEGER NOT NULL REFERENCES expeditions,
    find_id          INTEGER NOT NULL REFERENCES finds,
    participation_id INTEGER NOT NULL REFERENCES participations,
    about_sale       INTEGER NOT NULL,
    choice           TEXT    NOT NULL CHECK (choice IN ('quiero', 'paso', 'quedar', 'vender')),
    settled          INTEGER NOT NULL DEFAULT 0, -- the DM has saved the settlement since
    UNIQUE (expedition_id, find_id, participation_id, about_sale)
) STRICT;

-- Belongings ------------------------------------------------------------------------------

-- The community's rules for what characters own.
CREATE TABLE belongings_rules (
    id               INTEGER PRIMARY KEY CHECK (id = 1),
    shop_open        INTEGER NOT NULL,
    closed_in_play   INTEGER NOT NULL, -- the shop is closed to characters in a running expedition
    buyback_percent  INTEGER NOT NULL CHECK (buyback_percent BETWEEN 0 AND 100),
    price_per_plus   INTEGER NOT NULL, -- added to an item's price for each +1
    players_transfer INTEGER NOT NULL, -- players may give and trade, and not only DMs
    offer_days       INTEGER NOT NULL,
    max_characters   INTEGER NOT NULL  -- active ones that a player may create
) STRICT;
INSERT INTO belongings_rules (id, shop_open, closed_in_play, buyback_percent, price_per_plus, players_transfer, offer_days, max_characters)
VALUES (1, 0, 1, 50, 0, 1, 7, 5);

CREATE TABLE listings (
    id       INTEGER PRIMARY KEY,
    item_id  INTEGER NOT NULL REFERENCES items,
    modifier INTEGER NOT NULL,
    price    INTEGER CHECK (price >= 0),
    stock    INTEGER CHECK (stock >= 0),
    supplied INTEGER,
    removed  INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX listings_by_item ON listings (item_id);

CREATE TABLE transfers (
    id         INTEGER PRIMARY KEY,
    from_id    INTEGER NOT NULL REFERENCES characters,
    to_id      INTEGER NOT NULL REFERENCES characters,
    gives      TEXT    NOT NULL,
    asks       TEXT    NOT NULL,
    state      TEXT    NOT NULL CHECK (state IN ('pendiente', 'completado', 'rechazado', 'retirado', 'anulado')),
    deal_id    INTEGER UNIQUE REFERENCES steps,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX open_offers ON transfers (expires_at) WHERE state = 'pendiente';

ALTER TABLE characters ADD COLUMN level INTEGER NOT NULL DEFAULT 1 CHECK (level BETWEEN 1 AND 20);
ALTER TABLE characters ADD COLUMN class TEXT NOT NULL DEFAULT '';
ALTER TABLE characters ADD COLUMN sheet_url TEXT NOT NULL DEFAULT '';
ALTER TABLE characters ADD COLUMN life TEXT NOT NULL DEFAULT 'activo' CHECK (life IN ('activo', 'muerto', 'retirado'));
ALTER TABLE characters ADD COLUMN life_since INTEGER;
ALTER TABLE characters ADD COLUMN life_reason TEXT NOT NULL DEFAULT '';
ALTER TABLE characters ADD COLUMN died_in INTEGER REFERENCES expeditions;
ALTER TABLE characters ADD COLUMN games INTEGER NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN last_game_at INTEGER;
ALTER TABLE characters ADD COLUMN deepest_floor INTEGER NOT NULL DEFAULT 0;

CREATE VIEW played_games AS
SELECT p.character_id, p.expedition_id, e.date,
    (SELECT ifnull(max(r.floor), 0) FROM rooms r WHERE r.expedition_id = e.id AND r.voided_in IS NULL
        AND (r.completed OR r.enemies_defeated > 0) AND (p.active OR r.position <= p.exit_position)) AS deepest_floor
FROM participations p JOIN expeditions e ON e.id = p.expedition_id
WHERE p.voided_in IS NULL AND e.status = 'completada' AND NOT e.binned;

CREATE TRIGGER add_played_game AFTER UPDATE OF status, binned ON expeditions
WHEN NEW.status = 'completada' AND NOT NEW.binned AND (OLD.status <> 'completada' OR OLD.binned) BEGIN
    UPDATE characters SET games = games + 1, last_game_at = max(ifnull(last_game_at, 0), g.date),
        deepest_floor = max(characters.deepest_floor, g.deepest_floor)
    FROM played_games g WHERE g.expedition_id = NEW.id AND g.character_id = characters.id;
END;
CREATE TRIGGER recount_played_games AFTER UPDATE OF status, binned, date ON expeditions
WHEN OLD.status = 'completada' AND NOT OLD.binned AND (NEW.status <> OLD.status OR NEW.binned OR NEW.date <> OLD.date) BEGIN
    UPDATE characters SET (games, last_game_at, deepest_floor) = (
        SELECT count(*), max(date), ifnull(max(deepest_floor), 0) FROM played_games WHERE character_id = characters.id)
    WHERE id IN (SELECT character_id FROM participations WHERE expedition_id = NEW.id);
END;

UPDATE characters SET (games, last_game_at, deepest_floor) = (
        SELECT count(*), max(date), ifnull(max(deepest_floor), 0) FROM played_games WHERE character_id = characters.id);

ALTER TABLE ledger ADD COLUMN item_id INTEGER REFERENCES items;
ALTER TABLE ledger ADD COLUMN modifier INTEGER NOT NULL DEFAULT 0;
ALTER TABLE ledger ADD COLUMN listing_id INTEGER REFERENCES listings;
DROP INDEX one_line_of_a_kind_per_find;
CREATE UNIQUE INDEX one_holder_per_find ON ledger (find_id) WHERE kind = 'item' AND voided_in IS NULL;
CREATE UNIQUE INDEX one_sale_per_holder ON ledger (find_id, participation_id) WHERE kind = 'sale' AND voided_in IS NULL;
CREATE INDEX ledger_by_deal ON ledger (made_in) WHERE expedition_id IS NULL;
CREATE INDEX ledger_by_item ON ledger (item_id) WHERE item_id IS NOT NULL;
CREATE INDEX ledger_by_listing ON ledger (listing_id) WHERE listing_id IS NOT NULL;
CREATE INDEX charges ON steps (id) WHERE kind = 'charge';

-- An old line names its item by its find. Failing that, it names a find of its own character
-- (whose item may have been renamed since), an item of the catalogue, or such an item and a modifier.
UPDATE ledger SET item_id = f.item_id, modifier = iif(ledger.item = f.name, 0, f.modifier)
FROM finds f WHERE f.id = ledger.find_id AND ledger.item <> '';

CREATE TEMP TABLE found_names AS
SELECT character_id, fold(item) AS name, item_id, modifier, max(id) FROM ledger WHERE item_id IS NOT NULL GROUP BY 1, 2;
UPDATE ledger SET item_id = n.item_id, modifier = n.modifier FROM found_names n
WHERE ledger.item_id IS NULL AND ledger.item <> '' AND n.character_id = ledger.character_id AND n.name = fold(ledger.item);

CREATE TEMP TABLE item_names AS SELECT id, fold(name) AS name FROM items;
UPDATE ledger SET item_id = n.id FROM item_names n
WHERE ledger.item_id IS NULL AND ledger.item <> '' AND n.name = fold(ledger.item);
UPDATE ledger SET item_id = n.id, modifier = CAST(substr(item, length(rtrim(item, '0123456789')) + 1) AS INTEGER) FROM item_names n
WHERE ledger.item_id IS NULL AND (item GLOB '*+[0-9]' OR item GLOB '*+[0-9][0-9]') AND n.name NOT GLOB '*+[0-9]*'
  AND n.name = fold(rtrim(rtrim(item, '0123456789'), '+'));
DROP TABLE found_names;
DROP TABLE item_names;

DROP TRIGGER count_new_line;
DROP TRIGGER uncount_line;
DROP TRIGGER recount_line;
DROP TRIGGER uncount_expedition;
DROP TRIGGER recount_expedition;
DROP TABLE balances;

CREATE VIEW balance_lines AS
SELECT id, expedition_id AS origin_id, character_id, iif(pending, expedition_id, 0) AS expedition_id,
    ifnull(item_id, 0) AS item_id, modifier, iif(item_id IS NULL, item, '') AS item, gold, quantity
FROM counted_lines;

CREATE TABLE balances (
    character_id  INTEGER NOT NULL REFERENCES characters,
    expedition_id INTEGER NOT NULL,
    item_id       INTEGER NOT NULL,
    modifier      INTEGER NOT NULL,
    item          TEXT    NOT NULL,
    gold          INTEGER NOT NULL,
    quantity      INTEGER NOT NULL,
    PRIMARY KEY (character_id, expedition_id, item_id, modifier, item)
) STRICT, WITHOUT ROWID;
CREATE INDEX balances_below_zero ON balances (character_id) WHERE gold < 0 OR quantity < 0;

CREATE TRIGGER count_new_line AFTER INSERT ON ledger BEGIN
    INSERT INTO balances (character_id, expedition_id, item_id, modifier, item, gold, quantity)
    SELECT character_id, expedition_id, item_id, modifier, item, gold, quantity FROM balance_lines WHERE id = NEW.id
    ON CONFLICT DO UPDATE SET gold = gold + excluded.gold, quantity = quantity + excluded.quantity;
END;
CREATE TRIGGER uncount_line BEFORE UPDATE OF voided_in ON ledger BEGIN
    INSERT INTO balances (character_id, expedition_id, item_id, modifier, item, gold, quantity)
    SELECT character_id, expedition_id, item_id, modifier, item, -gold, -quantity FROM balance_lines WHERE id = OLD.id
    ON CONFLICT DO UPDATE SET gold = gold + excluded.gold, quantity = quantity + excluded.quantity;
END;
CREATE TRIGGER recount_line AFTER UPDATE OF voided_in ON ledger BEGIN
    INSERT INTO balances (character_id, expedition_id, item_id, modifier, item, gold, quantity)
    SELECT character_id, expedition_id, item_id, modifier, item, gold, quantity FROM balance_lines WHERE id = NEW.id
    ON CONFLICT DO UPDATE SET gold = gold + excluded.gold, quantity = quantity + excluded.quantity;
END;
CREATE TRIGGER uncount_expedition BEFORE UPDATE OF status, binned ON expeditions
WHEN OLD.status <> NEW.status OR OLD.binned <> NEW.binned BEGIN
    INSERT INTO balances (character_id, expedition_id, item_id, modifier, item, gold, quantity)
    SELECT character_id, expedition_id, item_id, modifier, item, -gold, -quantity FROM balance_lines WHERE origin_id = OLD.id
    ON CONFLICT DO UPDATE SET gold = gold + excluded.gold, quantity = quantity + excluded.quantity;
END;
CREATE TRIGGER recount_expedition AFTER UPDATE OF status, binned ON expeditions
WHEN OLD.status <> NEW.status OR OLD.binned <> NEW.binned BEGIN
    INSERT INTO balances (character_id, expedition_id, item_id, modifier, item, gold, quantity)
    SELECT character_id, expedition_id, item_id, modifier, item, gold, quantity FROM balance_lines WHERE origin_id = NEW.id
    ON CONFLICT DO UPDATE SET gold = gold + excluded.gold, quantity = quantity + excluded.quantity;
END;
CREATE TRIGGER drop_empty_balance AFTER UPDATE ON balances WHEN NEW.gold = 0 AND NEW.quantity = 0 BEGIN
    DELETE FROM balances WHERE (character_id, expedition_id, item_id, modifier, item)
        = (NEW.character_id, NEW.expedition_id, NEW.item_id, NEW.modifier, NEW.item);
END;

INSERT INTO balances (character_id, expedition_id, item_id, modifier, item, gold, quantity)
SELECT character_id, expedition_id, item_id, modifier, item, sum(gold), sum(quantity) FROM balance_lines
GROUP BY character_id, expedition_id, item_id, modifier, item HAVING sum(gold) <> 0 OR sum(quantity) <> 0;

-- Items' effects --------------------------------------------------------------------------

ALTER TABLE items ADD COLUMN effect TEXT NOT NULL DEFAULT '';
ALTER TABLE items ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;

-- Only an item that is still exactly as format 1 seeded it gets its effect.
WITH seeded (name, type, base_price, price_dice, modifiable, description, effect) AS (VALUES
('Daga', 'arma', 3, '', 1, 'Hoja corta, fácil de esconder.', 'categoría simple'),
('Cimitarra', 'arma', 8, '', 1, 'Curva y ligera, hecha para el tajo.', 'categoría marcial'),
('Espada corta', 'arma', 8, '', 1, 'Ágil en pasillos estrechos.', 'categoría marcial'),
('Espada larga', 'arma', 15, '', 1, 'A una o dos manos; nunca sobra.', 'categoría marcial'),
('Espadón (gran espada)', 'arma', 25, '', 1, 'Pide dos manos y mucho sitio.', 'categoría marcial'),
('Hacha de mano', 'arma', 5, '', 1, 'Sirve para la leña y para lanzarla.', 'categoría simple'),
('Hacha de batalla', 'arma', 13, '', 1, 'Abre escudos de un golpe.', 'categoría marcial'),
('Gran hacha', 'arma', 23, '', 1, 'Lenta, pesada y definitiva.', 'categoría marcial'),
('Maza', 'arma', 8, '', 1, 'Abolla lo que no puede cortar.', 'categoría simple'),
('Martillo de guerra', 'arma', 15, '', 1, 'Pensado contra las armaduras.', 'categoría marcial'),
('Martillo ligero', 'arma', 5, '', 1, 'Equilibrado para arrojarlo.', 'categoría simple'),
('Lanza', 'arma', 3, '', 1, 'Mantiene al enemigo a distancia.', 'categoría simple'),
('Jabalinas (x3)', 'arma', 5, '', 1, 'Un haz de tres, listas para volar.', 'categoría simple'),
('Tridente', 'arma', 10, '', 1, 'Tres puntas que atrapan y desarman.', 'categoría marcial'),
('Estoque', 'arma', 15, '', 1, 'Busca las rendijas de la coraza.', 'categoría marcial'),
('Carcaj', 'arma', 13, '', 1, 'De cuero, con sus flechas.', 'munición; si el carcaj ya está pagado, se cambia por un arco corto'),
('Arco corto', 'arma', 13, '', 1, 'Rápido de tensar.', 'categoría simple; flechas: 10'),
('Arco largo', 'arma', 25, '', 1, 'Alcanza el otro extremo de la sala.', 'categoría marcial; flechas: 10'),
('Ballesta ligera', 'arma', 15, '', 1, 'Certera, aunque lenta de cargar.', 'categoría simple'),
('Espadón +1', 'arma', 30, '', 0, 'Un mandoble con el filo ya encantado.', 'categoría marcial; bono mágico +1'),
('Acolchada', 'armadura', 5, '', 1, 'Capas de tela cosida.', 'categoría ligera'),
('Cuero', 'armadura', 8, '', 1, 'Curtido, flexible y callado.', 'categoría ligera'),
('Cuero tachonado', 'armadura', 13, '', 1, 'Reforzado con remaches.', 'categoría ligera'),
('Cuero tachonado alta calidad', 'armadura', 15, '', 0, 'Obra de un buen guarnicionero.', 'categoría ligera; Sigilo +1'),
('Armadura de pieles', 'armadura', 10, '', 1, 'Abriga tanto como protege.', 'categoría media'),
('Coraza', 'armadura', 25, '', 1, 'Cubre el torso y deja libres los brazos.', 'categoría media'),
('Camisa de malla', 'armadura', 30, '', 1, 'Anillas finas bajo la ropa.', 'categoría media'),
('Armadura de escamas', 'armadura', 40, '', 1, 'Láminas solapadas que tintinean.', 'categoría media'),
('Armadura escamas negras', 'armadura', 50, '', 0, 'Pavonada para no reflejar la luz.', 'categoría media; CA +1'),
('Cota Guarnecida', 'armadura', 75, '', 1, 'Malla con placas en los puntos débiles.', 'categoría media'),
('Cota de malla', 'armadura', 125, '', 1, 'De la cabeza a las rodillas.', 'categoría pesada'),
('Capa de movilidad', 'armadura', 8, '', 0, 'No estorba al correr ni al trepar.', 'ranura capa; velocidad +5 pies'),
('Escudo de madera', 'armadura', 5, '', 1, 'Tablas de roble y un aro de hierro.', 'CA +2'),
('Escudo metálico', 'armadura', 13, '', 1, 'Aguanta más de un asedio.', 'CA +2'),
('Escudo de Torre', 'armadura', 20, '', 1, 'Un muro que se lleva al brazo.', 'CA +2'),
('Casco simple (cuero)', 'armadura', 5, '', 0, 'Mejor que nada.', 'ranura casco; salvaciones de DES +1'),
('Casco simple (metal)', 'armadura', 5, '', 0, 'Un capacete sin adornos.', 'ranura casco; salvaciones de FUE +1'),
('Casco reforzado', 'armadura', 13, '', 0, 'Con nasal y carrilleras.', 'ranura casco; salvaciones de CON +1; requisito: armadura media'),
('Guantes cuero tachonado', 'armadura', 8, '', 0, 'Protegen los nudillos.', 'ranura guantes; Juego de manos +1'),
('Grebas de hierro', 'armadura', 10, '', 0, 'Guardan las espinillas.', 'ranura grebas; salvaciones de FUE +1; requisito: armadura pesada'),
('Armadura de placas', 'armadura', 100, '', 1, 'Acero de pies a cabeza.', 'categoría pesada'),
('Poción de fortuna', 'consumible', 10, '', 0, 'Un trago de buena suerte.', '1d2: con 1 cura 1d4+1 PV, con 2 da velocidad'),
('Saco de raciones', 'consumible', 50, '', 0, 'Comida seca para el camino.', 'raciones: 1'),
('Bomba', 'consumible', 30, '', 0, 'Enciéndela y apártate.', 'daño 3d10 fuego; CD 12; cubo de 10 pies'),
('Ración mágica grupal', 'consumible', 40, '', 0, 'Una hogaza que alcanza para todos.', 'vale como ración para el grupo entero'),
('Mapa del dungeon', 'otro', 10, '', 0, 'Casi todo coincide.', 'solo sirve el día en que se obtiene'),
('Obsidiana Roja', 'material', 2, '', 0, 'La moneda de los pisos hondos.', '2 de oro la unidad'),
('Hachas Gemelas de los Hermanos', 'arma', 20, '', 0, 'Nunca se separan mucho.', 'base: par de hachas de mano +1; con una en cada mano: daño +1'),
('Amuleto de Sangre Compartida', 'equipo', 20, '', 0, 'Late al ritmo de otro corazón.', '1 vez por día; un daño se reparte a medias con un aliado; alcance 30 pies'),
('Cinturón de Fuerza Salvaje', 'equipo', 20, '', 0, 'De piel de jabalí.', '1 vez por expedición; pruebas de FUE +2'),
('Bolsa de Monedas Negras', 'otro', 50, '', 0, 'Tiznadas, pero de buena ley.', 'contiene 50 de oro'),
('Tatuaje de los Gemelos', 'equipo', 20, '', 0, 'Tinta que busca piel nueva.', '1 vez por día; repite un ataque errado; máximo uno por personaje'),
('Fragmento del Nexo', 'consumible', 75, '', 0, 'Vibra cerca de los portales.', 'un solo uso; un aliado revive a 1 PV; venta 75 de oro'),
('Mandíbula del Coloso', 'equipo', 30, '', 0, 'Un hueso del tamaño de un escudo.', 'por debajo de la mitad de PV: ataque cuerpo a cuerpo +1; al caer: rugido, salvación SAB CD 12'),
('Hacha de Cráneo Roto', 'arma', 30, '', 0, 'Su contrapeso fue una calavera.', 'base: hacha a dos manos +1; con crítico: aturdido, salvación CON CD 13'),
('Cuerno del Laberinto Perdido', 'equipo', 30, '', 0, 'Su eco señala la salida.', '1 vez por día; ventaja cuerpo a cuerpo; dura 1 minuto; cansancio +1; revela la salida'),
('Sandalias del Errante', 'armadura', 30, '', 0, 'No dejan huella en la arena.', 'velocidad +10 pies; arena y piedra no son terreno difícil; sin moverse: CA +1'),
('Foco del Nigromante de Arena', 'equipo', 30, '', 0, 'Un reloj cuya arena sube.', 'daño necrótico o de fuego +1; 1 vez por día: un esqueleto animado durante 1 minuto'),
('Piedra del Juicio del Minotauro', 'equipo', 30, '', 0, 'Pesa más en manos culpables.', 'guarda hasta 3 almas; se gastan en repetir una tirada; 10 usos como máximo'),
('Garras de Hielo del Licántropo', 'arma', 40, '', 0, 'No se derriten.', 'arma mágica; daño 1d6; 1 vez por día: daño +1d4 frío'),
('Capa Invernal de la Luna Roja', 'armadura', 40, '', 0, 'Pelaje blanco con reflejos rojos.', 'resistencia: frío; 1 vez por expedición: invisibilidad de 1 turno'),
('Colmillo Helado', 'material', 40, '', 0, 'Escarcha lo que toca.', 'se engasta en un arma; daño +1 frío, para siempre'),
('Fragmento de Hielo Eterno', 'consumible', 80, '', 0, 'Un invierno entero en un puño.', 'zona de 3 m; velocidad a la mitad; dura 1 minuto; venta 80 de oro'),
('Amuleto de Instinto Salvaje', 'equipo', 40, '', 0, 'Eriza el vello ante el peligro.', '1 vez por día; primer puesto en la iniciativa'),
('Bolsa de Monedas Impresionante', 'otro', 100, '', 0, 'Cuesta cerrarla.', 'contiene 100 de oro; venta a enanos: 90 como máximo'),
('Botas de Salto Fásico', 'armadura', 50, '', 0, 'Un paso aquí y el siguiente allá.', '1 vez por descanso corto; teletransporte de 15 pies; el rastro impone desventaja'),
('Colmillo Ígneo del Sabueso Infernal', 'arma', 50, '', 0, 'Todavía humea.', 'en el primer ataque: daño +1d6 fuego; salvación CON CD 12, si falla daño +3d6'),
('Alas Espectrales', 'equipo', 50, '', 0, 'Se ven solo de reojo.', '1 vez por descanso corto; acción adicional; distancia 20 pies; daño 2d8 necrótico, alcance 5 pies'),
('Mangual Barbed Demon', 'arma', 50, '', 0, 'Todo púas, mango incluido.', 'bono +1; impone desventaja, salvación SAB CD 12; contra demonios: daño +1d4 radiante'),
('Capa de Seda Tenebrosa', 'armadura', 50, '', 0, 'Se traga la luz de las antorchas.', '1 vez por descanso largo; inmune a necrótico e invisible; dura 1 turno'),
('Corazón Encadenado de la Súcubo', 'equipo', 50, '', 0, 'Susurra promesas.', '1 vez por descanso largo; salvación SAB CD 13; impone desventaja; drena 3d6 PV; si el objetivo muere: zombi'),
('Vendas de Knuckles', 'armadura', 60, '', 0, 'Endurecidas por mil combates.', 'ranura casco; sin armadura puesta: CA +1'),
('Collar de Potencial Liberado', 'equipo', 60, '', 0, 'Afloja los límites de quien lo lleva.', 'tras un crítico: prueba 1d20+DES, CD 18; éxito: ataque extra, encadenable; fracaso: cansancio'),
('Grebas Ultra Pesadas', 'armadura', 60, '', 0, 'Quitárselas es una liberación.', 'impiden vuelo y teletransporte; 1 vez por descanso corto, reacción: CA +1d4+2 contra cuerpo a cuerpo'),
('Armadura del Letargo', 'armadura', 60, '', 0, 'Tan cómoda que da sueño.', 'base: acolchada +2; 1 vez por descanso corto: cura 2d8 PV meditando; exige concentración'),
('Amuleto del Protagonista', 'equipo', 60, '', 0, 'Todo parece girar a tu alrededor.', 'se activa declarándolo; con 2 enemigos rojos abatidos en 5 turnos: invulnerabilidad de 2 turnos; mejora por matar a un jugador: pasa a Amuleto del Antagonista (JcJ: invulnerabilidad de 1 turno, +1 por baja); mejora por muerte del grupo: un aliado derribado a la vista vale por un rojo; mejora por rematar al jefe estando activo: daño +competencia e inmunidad a estados en salas bonus y de jefe'),
('Espada del Voto Irrompible', 'arma', 70, '', 0, 'Entera mientras lo esté la promesa.', 'base: espada larga +2; en el segundo ataque: daño +1d6 radiante; si falla: ventaja en el próximo'),
('Armadura de la Agonía Envuelta', 'armadura', 70, '', 0, 'Las espinas van por dentro.', 'base: escamas, CA +1; durante 3 turnos: daño 1d12 radiante a quien ataque cuerpo a cuerpo'),
('Yelmo del Ojo Sagrado', 'armadura', 70, '', 0, 'Un ojo grabado que no parpadea.', '3 veces por expedición; ataque con armas de fuego +3; si falla: el daño va a un aliado o al portador'),
('Cadenas del Juramento Inquebrantable', 'armadura', 70, '', 0, 'Cada eslabón es una palabra dada.', 'ranura guantes; daño cuerpo a cuerpo +1; inmune a desarme; junto a Cadenas de Condena: +1d4'),
('Rosario de la Devoción Ciega', 'equipo', 70, '', 0, 'Cuentas gastadas de tanto rezar.', 'ataque de conjuro -3 a cambio de daño +5; objetivo único'),
('Reliquia del Último Mandato', 'equipo', 70, '', 0, 'Guarda una orden sin cumplir.', 'los conjuros pasan a dañar como radiante; los radiantes: daño +2d6; se corrompe al matar a un jugador'),
('Espina del Martirio Silente', 'arma', 70, '', 0, 'Hiere sin un ruido.', 'base: daga +2; si el portador ya fue herido en la ronda: daño +1d6 necrótico'),
('Capucha del Silencio Devoto', 'armadura', 70, '', 0, 'Apaga la voz y los pasos.', 'tras 1 turno sin usar magia: próximo conjuro +2d6, o +4d6 con crítico'),
('Cadenas de Condena', 'arma', 70, '', 0, 'Se enroscan solas.', 'base: par de manoplas +2; daño 1d8 necrótico; excluye escudo y otras armas'),
('Rosario de Lágrimas Encarnadas', 'equipo', 70, '', 0, 'Siempre está húmedo.', 'coste: daño recibido +50 %, verdadero; a cambio: el próximo ataque inflige un 100 %'),
('Pecho del Flagelante', 'armadura', 70, '', 0, 'Un peto surcado de marcas.', 'base: cuero tachonado +1; 1 vez por descanso corto: crítico automático; el portador sufre el 50 % como daño verdadero'),
('Reliquia del Último Aliento', 'arma', 70, '', 0, 'Suspira al golpear.', 'base: espadón +2; al acertar: prueba 1d20+FUE, CD 15; cada éxito da otro ataque; la serie acaba al fallar, con un ataque contra el portador'),
('Jetpack', 'armadura', 80, '', 0, 'Ingeniería enana; aterrizar es cosa tuya.', 'ranura capa; vuelo igual a la velocidad; con armadura ligera o media; se rompe tras 4 usos'),
('Piedra Brillosa', 'equipo', 80, '', 0, 'El orgullo de un minero.', 'foco arcano; CD de conjuros +1'),
('Guja Perfora Dragones', 'arma', 80, '', 0, 'Forjada para atravesar escamas.', 'base: guja +2; daño +1 por cada 3 puntos de CA por encima de 18; contra dragones, dracónidos y kobolds: +1'),
('Escudo de la Guardia Pesada', 'armadura', 80, '', 0, 'Se clava en el suelo.', 'base: escudo +2; requisito: FUE 16; impide vuelo; acción: media cobertura para aliados y 6 PV temporales'),
('Balistita', 'arma', 80, '', 0, 'Un arma de asedio de bolsillo.', 'base: ballesta pesada +2; al acertar: empuje de 10 pies a objetivo y tirador; sin empuje: daño 1d6 al tirador'),
('Martillo al Rojo Vivo', 'arma', 80, '', 0, 'Nunca llegó a enfriarse.', 'daño 1d6 contundente y 1d6 fuego; primer ataque crítico: daño extra; de lo contrario se apaga'),
('Motosierra de Muñeca Espantosa', 'arma', 90, '', 0, 'Arranca con una risita.', 'base: espadón +2; daño necrótico o cortante, a elección; con crítico: +2d6 y pérdida de movimiento; crítico contra jugador: desmembramiento, salvación CON CD 15'),
('Pistola de Clavos', 'arma', 90, '', 0, 'Una herramienta con malas intenciones.', 'base: pistola +2; daño necrótico o perforante, a elección; al acertar: velocidad del objetivo -10 pies durante 1 turno'),
('Bastón del Maestro de las Muñecas', 'arma', 90, '', 0, 'De él cuelgan hilos invisibles.', 'base: bastón +2; foco arcano: conjuros +2, CD +1; daño necrótico o contundente, a elección; acción adicional: mueve 10 pies a un aliado, alcance 60 pies; si es constructo o lleva prótesis: ataque extra'),
('Vestido de Muñeca Espantosa', 'armadura', 90, '', 0, 'Encaje sobre alambre.', 'base: placas; tras sufrir 10 o más de daño: cura 1d4 PV; 1 vez por día, aura: el daño necrótico cura 1d6 PV'),
('Guadaña de Muñeca Espantosa', 'arma', 90, '', 0, 'Con un lazo rosa en el mango.', 'base: espada larga +2; daño necrótico o cortante, a elección; contra heridos: +1d4 y no pueden curarse; crítico contra jugador: desmembramiento, salvación CON CD 15'),
('Sombrero de copa elegante', 'equipo', 10, '', 0, 'Impecable, pese al lugar.', 'requisito: bardo; su inspiración cura tantos PV como CAR más competencia; precio de compra 20 de oro'),
('Anillo de magia +1', 'equipo', 10, '', 0, 'Da un empujón a los conjuros.', 'ataques de conjuro +1'),
('Amuleto de chispa', 'equipo', 10, '', 0, 'Chisporrotea al frotarlo.', 'siguiente ataque +1'),
('Gemas varias', 'otro', NULL, '3d8x5', 0, '3d8 gemas, de 5 de oro cada una.', 'cantidad 3d8; 5 de oro la unidad'),
('Anillo del Sol Agrietado', 'equipo', 20, '', 0, 'Da calor de mediodía.', 'bajo sol o calor: daño cuerpo a cuerpo +1 fuego; anula la desventaja por tormenta de arena'),
('Hacha de Arena Roja', 'arma', 20, '', 0, 'Suelta polvo a cada golpe.', 'base: hacha de mano +1; la herida causa daño +1 al turno siguiente; se acumula'),
('Amuleto del Chamán Polvoriento', 'equipo', 20, '', 0, 'Plumas, cuentas y arena.', '1 vez por día; un conjuro gana daño +1d4 fuego; si era de fuego: salvación con desventaja'),
('Guanteletes del Quebrarrocas', 'armadura', 20, '', 0, 'La piedra cede ante ellos.', 'daño +1 sin armas o con armas simples cuerpo a cuerpo'),
('Anillo del Vaho', 'equipo', 30, '', 0, 'Envuelve la mano en niebla.', 'el frío extremo no afecta a la respiración'),
('Guantes de Nieve Eterna', 'armadura', 30, '', 0, 'Fríos por fuera, cálidos por dentro.', 'inmune a resbalones por hielo o nieve; 1 vez por día: una bola de nieve'),
('Broche de Lobo Blanco', 'equipo', 30, '', 0, 'La insignia de la manada.', 'ventaja al atacar; solo pisos 1 y 3'),
('Linterna de Escarcha', 'equipo', 30, '', 0, 'Su llama es azul y enfría.', 'da luz; impone desventaja a la primera bestia enemiga'),
('Daga de Seda Sombría', 'arma', 40, '', 0, 'Fina como un hilo.', 'base: daga +1; parálisis de 1 turno, salvación CON CD 8'),
('Anillo del Eco Sombrío', 'equipo', 40, '', 0, 'Repite el último susurro.', '1 vez por descanso largo; reacción; teletransporte de 15 pies'),
('Armadura de Acero Infernal', 'armadura', 40, '', 0, 'Templada en azufre.', 'resistencia: fuego; 1 vez por descanso corto, acción adicional: conjuro Manos ardientes'),
('Látigo del Deseo y la Ruina', 'arma', 40, '', 0, 'Atrae antes de herir.', 'base: látigo +2; salvación CAR CD 14, si falla: 2 turnos sin poder atacar al portador; no vale contra jugadores'),
('Boxer del Monje Errante', 'arma', 50, '', 0, 'Gastado de tanto entrenar.', 'base: nudilleras; daño 1d6; para monjes, 1 vez por día: daño recibido -(1d10+nivel)'),
('Manto del Héroe', 'equipo', 50, '', 0, 'Ondea aunque no haya viento.', 'anula las resistencias del jefe del piso 5 en su segunda fase; después se rompe; venta 50 de oro'),
('Alabarda de la Guardia Caída', 'arma', 50, '', 0, 'Su dueño no dejó el puesto.', 'base: alabarda +1; contra un objetivo ya atacado por un aliado: +1d4; 1 vez por día, sin moverse: CA +1'),
('Anillo de la Última Muralla', 'equipo', 50, '', 0, 'Para quien se queda atrás.', 'salvaciones +1; 1 vez por día: repite una, con ventaja; si falla, el efecto se duplica'),
('Poción de Furia Fanática', 'consumible', 60, '', 0, 'Borra el miedo y la prudencia.', 'furia, daño +2; dura 5 turnos; en bárbaros se suma a la propia y da resistencia a radiante y necrótico'),
('Fragmento Mea Culpa núcleo 2', 'arma', 60, '', 0, 'Parte de un arma mayor.', 'para mascotas; base: espada corta +1; si hay ventaja: daño +1d6 necrótico'),
('Rosario del Castigo Eterno', 'equipo', 60, '', 0, 'Nunca se llega a la última cuenta.', '1 vez por combate; reacción; repite un ataque errado; coste 1d4 PV; si acierta: daño +1d6 radiante o necrótico'),
('Fragmento Mea Culpa núcleo 1', 'armadura', 60, '', 0, 'Parte de una armadura mayor.', 'para mascotas no muertas; base: escamas +1'),
('Runa Enana de Fortaleza', 'consumible', 70, '', 0, 'Se quiebra para dar aguante.', 'un solo uso; reacción: conjuro Escudo; sin contrahechizo'),
('Fragmento Mea Culpa 1 (herraduras)', 'equipo', 70, '', 0, 'Para una montura legendaria.', 'para monturas; ataque +1; daño +1'),
('Mirilla de Precisión', 'armadura', 70, '', 0, 'Lentes que se ajustan solas.', 'ranura casco; desde posición elevada: ventaja a distancia'),
('Fragmento Mea Culpa 2 (armadura equina)', 'armadura', 70, '', 0, 'La barda de esa misma montura.', 'para monturas; CA 16, no admite bonos'),
('Brazo Mecánico', 'equipo', 45, '', 0, 'A veces saluda por su cuenta.', 'prótesis; resistencia 10; un cambio de arma gratis por turno; daño cuerpo a cuerpo -2'),
('Pierna Mecánica', 'equipo', 45, '', 0, 'No se cansa, pero chirría.', 'prótesis; resistencia 10; velocidad base -5 pies; acción adicional: +15 pies ese turno'),
('Núcleo de Muñeca Espantosa', 'equipo', 45, '', 0, 'Hace tictac como un corazón.', 'para mascota constructo; al empezar cada sala: PV temporales 3 × nivel y CA +2; reemplaza la gema de homúnculo'),
('Tocado de Muñeca Espantosa', 'armadura', 45, '', 0, 'Rizos que no son de muñeca.', 'ranura casco; daño necrótico +1d4; con conjuros o trucos, +1d6 en vez de +1d4'),
('Bomba de racimo', 'consumible', 80, '', 0, 'Estalla varias veces.', 'daño 5d10 fuego; salvación DES CD 14 para la mitad; cubo de 20 pies'),
('Bomba de vacío', 'consumible', 170, '', 0, 'No deja ni el ruido.', 'daño 8d10 fuerza; salvación CON CD 16 para la mitad; esfera de 15 pies'),
('Banquete portátil', 'consumible', 90, '', 0, 'Un mantel que se pone solo.', 'ración para el grupo entero; cada comensal gana 10 PV temporales'),
('Piedra de regreso', 'consumible', 110, '', 0, 'Lleva al grupo a la entrada del piso.', 'un solo uso; fuera de combate, lleva al grupo a la entrada del piso'),
('Llave maestra', 'equipo', 70, '', 0, 'Abre una cerradura cualquiera.', 'un solo uso; abre cualquier cerradura'),
('Pluma de fénix', 'consumible', 240, '', 0, 'Levanta a quien acaba de caer.', 'reacción; un aliado que acaba de caer se levanta con la mitad de sus PV'),
('Poción de curación', 'consumible', 15, '', 0, 'Cierra heridas leves.', 'cura 2d4+2 PV'),
('Antídoto', 'consumible', 12, '', 0, 'Amargo, pero eficaz.', 'quita el veneno; ventaja contra venenos durante 1 hora'),
('Poción de vigor', 'consumible', 18, '', 0, 'Quita el cansancio.', 'quita un nivel de cansancio'),
('Poción de sigilo', 'consumible', 20, '', 0, 'Acalla los pasos.', 'ventaja en Sigilo durante 10 minutos'),
('Poción de curación mayor', 'consumible', 35, '', 0, 'Suelda huesos.', 'cura 4d4+4 PV'),
('Poción de piel de piedra', 'consumible', 40, '', 0, 'Endurece durante un combate.', 'CA +2 durante un combate'),
('Poción de celeridad', 'consumible', 45, '', 0, 'El mundo va más despacio.', 'velocidad doble y un ataque más por turno, durante 3 turnos'),
('Poción de branquias', 'consumible', 30, '', 0, 'Una hora bajo el agua.', 'respira bajo el agua durante 1 hora'),
('Poción de curación superior', 'consumible', 70, '', 0, 'No deja cicatriz.', 'cura 8d4+8 PV'),
('Poción de invisibilidad', 'consumible', 85, '', 0, 'El frasco parece vacío.', 'invisible durante 10 minutos, o hasta atacar o lanzar un conjuro'),
('Poción de vuelo', 'consumible', 80, '', 0, 'Flota si la sueltas.', 'vuelo igual a la velocidad durante 10 minutos'),
('Poción de fuerza de gigante', 'consumible', 90, '', 0, 'Cuidado con los pomos.', 'FUE 21 durante un combate'),
('Elixir de vida', 'consumible', 160, '', 0, 'Cura cualquier mal.', 'cura todos los PV, venenos y enfermedades'),
('Elixir de invulnerabilidad', 'consumible', 180, '', 0, 'Un minuto sin miedo.', 'resistencia a todo daño durante 1 minuto'),
('Elixir del instante', 'consumible', 170, '', 0, 'Concede un turno más.', 'acción adicional; juega otro turno a continuación'),
('Elixir de la verdad', 'consumible', 140, '', 0, 'Disipa toda ilusión.', 've lo invisible y a través de ilusiones durante 10 minutos'),
('Daga de Coral', 'arma', 85, '', 0, 'Crece en la herida.', 'base: daga +2; la herida causa daño 1d4 al turno siguiente'),
('Broquel de Nácar', 'armadura', 85, '', 0, 'Deslumbra al parar.', 'base: escudo +1; 1 vez por combate, reacción: el atacante tiene desventaja'),
('Anillo de la Marea', 'equipo', 85, '', 0, 'Sube y baja con la luna.', 'nada a su velocidad; 1 vez por día: empuja 15 pies a un enemigo cercano'),
('Semilla Dormida', 'consumible', 85, '', 0, 'Brota un muro de zarzas.', 'muro de zarzas de 20 pies durante 1 minuto; cruzarlo causa daño 3d6'),
('Hoja Rúnica', 'arma', 140, '', 0, 'Sus letras arden en combate.', 'base: espada larga +2; daño +1d6 fuego'),
('Brazales del Trueno', 'armadura', 140, '', 0, 'Retumban al chocar.', 'ranura guantes; 1 vez por combate: daño 3d6 trueno en un cono de 15 pies'),
('Monóculo Veraz', 'equipo', 140, '', 0, 'Distingue lo falso.', 'ventaja para descubrir ilusiones, trampas y mentiras'),
('Talismán de Marfil', 'equipo', 140, '', 0, 'Aparta a los muertos.', 'los muertos vivientes atacan al portador con desventaja'),
('Espada del Eclipse', 'arma', 270, '', 0, 'Oscurece la sala al salir.', 'base: espada larga +3; 1 vez por día: oscuridad de 20 pies en la que el portador ve'),
('Égida del Alba', 'armadura', 270, '', 0, 'Amanece tras ella.', 'base: escudo +3; 1 vez por día: cura 3d8 PV a los aliados a 15 pies'),
('Anillo de la Hora Robada', 'equipo', 270, '', 0, 'Guarda un momento para después.', '1 vez por expedición: una acción más en un turno'),
('Hoz del Jardinero', 'arma', 100, '', 0, 'Siega tallos y tobillos.', 'base: hoz +2; con crítico: derriba; contra plantas: daño +2d6'),
('Manto de Micelio', 'armadura', 100, '', 0, 'Se remienda solo.', 'ranura capa; cura 1d6 PV al terminar cada sala'),
('Corona de Esporas', 'equipo', 100, '', 0, 'Oye lo que oyen los hongos.', 'ranura casco; percibe a toda criatura que pise el suelo a 30 pies'),
('Farol de Polillas', 'equipo', 100, '', 0, 'Su luz adormece.', 'da luz; 1 vez por día: duerme 1 turno a un enemigo, salvación SAB CD 14'),
('Néctar del Sopor', 'consumible', 100, '', 0, 'Una noche de descanso en un sorbo.', '1 vez por expedición; vale como un descanso largo'),
('Sable de la Almirante', 'arma', 110, '', 0, 'Gotea agua salada.', 'base: cimitarra +2; daño +1d4 frío'),
('Ancla del Pecio', 'arma', 110, '', 0, 'Lo que engancha, se hunde.', 'base: mazo +2; al acertar: velocidad del objetivo a la mitad durante 1 turno'),
('Casaca de Salmuera', 'armadura', 110, '', 0, 'Rígida de sal.', 'base: cuero tachonado +2; resistencia: frío'),
('Brújula de los Ahogados', 'equipo', 110, '', 0, 'Apunta al tesoro más cercano.', '1 vez por piso: señala el tesoro más cercano'),
('Caracola de Sirena', 'equipo', 110, '', 0, 'Guarda una canción.', '1 vez por día: hechiza 1 minuto a una criatura, salvación SAB CD 14'),
('Pluma del Archivero', 'arma', 150, '', 0, 'Tacha a quien hiere.', 'base: estoque +2; con crítico: el objetivo no lanza conjuros durante 1 turno'),
('Toga de Pergamino', 'armadura', 150, '', 0, 'Escrita con conjuros de guarda.', 'sin armadura puesta: CA +2; salvaciones contra conjuros +1'),
('Lentes del Ciego', 'equipo', 150, '', 0, 'Leen cualquier lengua.', 'ranura casco; lee cualquier lengua; inmune a la ceguera'),
('Índice Prohibido', 'equipo', 150, '', 0, 'Dice dónde está cada secreto.', '1 vez por piso: revela las puertas secretas de una sala'),
('Tinta del Olvido', 'consumible', 150, '', 0, 'Borra un recuerdo.', 'borra los últimos 10 minutos de una criatura, salvación INT CD 15'),
('Sello de Silencio', 'equipo', 150, '', 0, 'Cierra bocas y puertas.', '1 vez por día: silencio de 20 pies, o una puerta cerrada, durante 10 minutos'),
('Aguijón Real', 'arma', 170, '', 0, 'Aún destila veneno.', 'base: lanza +3; daño +1d6 veneno'),
('Coraza de Ámbar', 'armadura', 170, '', 0, 'Con un insecto en el centro.', 'base: coraza +2; resistencia: veneno'),
('Alas de Vitral', 'equipo', 170, '', 0, 'Frágiles solo en apariencia.', 'ranura capa; 1 vez por descanso corto: vuelo durante 1 minuto'),
('Cetro del Enjambre', 'arma', 170, '', 0, 'Las abejas lo obedecen.', 'base: maza +2; 1 vez por día: un enjambre aliado durante 1 minuto'),
('Jalea de la Reina', 'consumible', 170, '', 0, 'Devuelve años.', 'cura 10d6 PV y todo el cansancio'),
('Estoque de Azogue', 'arma', 190, '', 0, 'Hiere desde el otro lado.', 'base: estoque +3; ignora el escudo del objetivo'),
('Escudo Espejo', 'armadura', 190, '', 0, 'Devuelve las miradas.', 'base: escudo +2; 1 vez por día, reacción: devuelve una mirada o un rayo'),
('Antifaz de la Duquesa', 'equipo', 190, '', 0, 'Presta otro rostro.', 'ranura casco; 1 vez por día: otro rostro durante 1 hora'),
('Abanico de Esquirlas', 'arma', 190, '', 0, 'Se abre en cuchillas.', 'base: daga +3; 1 vez por combate: daño 4d6 cortante en un cono de 15 pies'),
('Zapatos del Revés', 'armadura', 190, '', 0, 'Caminan por el techo.', 'ranura grebas; camina por paredes y techos'),
('Reflejo Embotellado', 'consumible', 190, '', 0, 'Un doble por un minuto.', 'un doble con 1 PV que ataca como el portador durante 1 minuto'),
('Fémur del Rey', 'arma', 210, '', 0, 'Un garrote con linaje.', 'base: gran clava +3; contra muertos vivientes: daño +2d6'),
('Costillar de Gigante', 'armadura', 210, '', 0, 'Una jaula a medida.', 'base: semiplacas +2; los críticos recibidos cuentan como golpes normales'),
('Corona de Muelas', 'equipo', 210, '', 0, 'Los huesos le hacen caso.', 'ranura casco; 1 vez por día: controla 1 minuto a un esqueleto, salvación SAB CD 16'),
('Dados de Falange', 'equipo', 210, '', 0, 'Caen como quieres, una vez.', '1 vez por expedición: elige el resultado de un d20 propio de ataque o salvación'),
('Tuétano Antiguo', 'consumible', 210, '', 0, 'Fuerza de gigante.', 'FUE 25 durante un combate'),
('Lanza del Relámpago', 'arma', 230, '', 0, 'Vuelve con el trueno.', 'base: lanza +3; daño +1d8 relámpago; arrojada, vuelve a la mano'),
('Cota de Nubes', 'armadura', 230, '', 0, 'No pesa nada.', 'base: cota de malla +2; sin requisito de FUE ni desventaja en Sigilo'),
('Clarín del Heraldo', 'equipo', 230, '', 0, 'Derriba puertas.', '1 vez por día: daño 6d6 trueno en un cono de 30 pies; derriba puertas'),
('Botas del Vendaval', 'armadura', 230, '', 0, 'Pisan el aire.', 'ranura grebas; velocidad +10 pies; pisa el aire hasta el final del turno'),
('Tormenta en un Frasco', 'consumible', 230, '', 0, 'Ábrela lejos.', 'daño 10d8 relámpago; salvación DES CD 17 para la mitad; esfera de 20 pies'),
('Colmillo de la Caldera', 'arma', 300, '', 0, 'Funde lo que corta.', 'base: espadón +3; daño +2d6 fuego'),
('Escamas de la Sierpe', 'armadura', 300, '', 0, 'El fuego resbala por ellas.', 'base: escamas +3; inmune al fuego'),
('Guantelete de Basalto', 'armadura', 300, '', 0, 'Puede sostener lava.', 'ranura guantes; resistencia: fuego; sin armas: daño 1d10'),
('Ojo de Brasa', 'equipo', 300, '', 0, 'Ve el calor tras los muros.', 've el calor a 60 pies, incluso tras un muro'),
('Aliento de Volcán', 'consumible', 300, '', 0, 'Un solo soplo.', 'daño 12d8 fuego; salvación DES CD 17 para la mitad; cono de 30 pies'),
('Manecilla de Medianoche', 'arma', 340, '', 0, 'Golpea un instante antes.', 'base: espada corta +4; iniciativa +5'),
('Peto de Engranajes', 'armadura', 340, '', 0, 'Se ajusta a cada golpe.', 'base: coraza +3; tras recibir un golpe: CA +1 hasta su turno'),
('Reloj del Relojero', 'equipo', 340, '', 0, 'Retrasa seis segundos.', '1 vez por expedición: se repite la última ronda'),
('Péndulo Afilado', 'arma', 340, '', 0, 'Nunca pierde el impulso.', 'base: gran hacha +3; al abatir a un enemigo: otro ataque'),
('Arena de Ayer', 'consumible', 340, '', 0, 'Deshace una herida.', 'reacción; anula todo el daño de un golpe recibido'),
('Arco del Cometa', 'arma', 380, '', 0, 'Sus flechas dejan estela.', 'base: arco largo +4; daño +1d8 radiante'),
('Manto del Vacío', 'armadura', 380, '', 0, 'Los golpes se pierden dentro.', 'ranura capa; 1 vez por combate, reacción: un ataque falla'),
('Astrolabio Imposible', 'equipo', 380, '', 0, 'Marca rumbos que no existen.', '1 vez por día: teletransporta al grupo a una sala ya visitada'),
('Anillo de Gravedad', 'equipo', 380, '', 0, 'Decide dónde es abajo.', '1 vez por día: cambia la gravedad en 20 pies durante 1 turno'),
('Luz de Estrella Muerta', 'consumible', 380, '', 0, 'Revela todo lo oculto.', 'revela todo lo invisible y lo oculto en el piso durante 1 hora'),
('Mazo del Juez', 'arma', 420, '', 0, 'Un golpe, una sentencia.', 'base: martillo de guerra +4; con crítico: aturdido, salvación CON CD 18'),
('Toga de Sombras', 'armadura', 420, '', 0, 'Nadie recuerda a quien la viste.', 'sin armadura puesta: CA +3; Sigilo +10'),
('Balanza Sin Fiel', 'equipo', 420, '', 0, 'Pesa las mentiras.', 'se inclina cuando alguien miente a 30 pies'),
('Grilletes del Alguacil', 'equipo', 420, '', 0, 'Sujetan incluso a un espectro.', 'apresan a cualquier criatura, incluso incorpórea; escapar: FUE CD 20'),
('Indulto en Blanco', 'consumible', 420, '', 0, 'Anula una maldición.', 'anula una maldición'),
('Filo de la Confesión', 'arma', 460, '', 0, 'Ante él nadie miente.', 'base: espadón +4; quien recibe un golpe no puede mentir durante 1 minuto'),
('Armadura de la Absolución', 'armadura', 460, '', 0, 'Ligera como un perdón.', 'base: placas +3; 1 vez por expedición: al caer, queda con 1 PV'),
('Aureola Quebrada', 'equipo', 460, '', 0, 'Todavía alumbra.', 'ranura casco; da luz; los aliados a 10 pies: salvaciones +2'),
('Llave del Primer Umbral', 'equipo', 460, '', 0, 'Abre el camino de vuelta.', '1 vez por expedición: abre una puerta a la salida del dungeon'),
('Lágrima de la Culpa', 'consumible', 460, '', 0, 'Devuelve a un caído.', 'devuelve la vida a un muerto, con todos sus PV'))
UPDATE items SET effect = s.effect FROM seeded s
WHERE items.source <> 'custom' AND NOT items.archived
  AND (items.name, items.type, items.base_price, items.price_dice, items.modifiable, items.description)
    IS (s.name, s.type, s.base_price, s.price_dice, s.modifiable, s.description);

-- Fights and events -----------------------------------------------------------------------

ALTER TABLE enemies ADD COLUMN stats TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN ticked TEXT NOT NULL DEFAULT '[]';
ALTER TABLE table_rows ADD COLUMN event TEXT NOT NULL DEFAULT '{}';

-- Only the versions that format 1 seeded get their events: an admin's edit made another version.
-- A roll already made keeps its own copy of the row, and so plays on as it was.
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
UPDATE table_rows SET event = e.event FROM events e
WHERE table_rows.text = e.text
  AND version_id IN (SELECT version_id FROM roll_tables WHERE name = 'encuentro' AND placed_by IS NULL);
