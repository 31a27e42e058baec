  /campamento:
    get:
      operationId: visitCamp
      tags: [Camp]
      summary: Get my camp
      description: "Any member may call the routes of the camp, except those under /campamento/admin. A new player has the starter kit."
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Camp"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/mina:
    post:
      operationId: mine
      tags: [Camp]
      summary: Mine
      description: "409 for a locked level, fatigue or a missing tool; 429 with Retry-After during the cooldown. A refusal changes nothing."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/CampRun"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampResult"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/pescar:
    post:
      operationId: fish
      tags: [Camp]
      summary: Fish
      description: "409 for a locked level, fatigue or a missing tool; 429 with Retry-After during the cooldown. A refusal changes nothing."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/CampRun"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampResult"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/pelear:
    post:
      operationId: fight
      tags: [Camp]
      summary: Fight in the arena
      description: "409 for a locked level, fatigue or a missing tool; 429 with Retry-After during the cooldown. A refusal changes nothing."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/CampRun"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampResult"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/plantar:
    post:
      operationId: farm
      tags: [Camp]
      summary: Plant the empty plot, or harvest the ripe one
      description: "409 for a locked level, a missing tool or a plot that is still growing."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/CampRun"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampResult"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/arma:
    put:
      operationId: equipSword
      tags: [Camp]
      summary: Equip a sword, or with no key put it away
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/CampWeapon"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampWeapon"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/roturas:
    get:
      operationId: listOwnBreaks
      tags: [Camp]
      summary: List my broken tools, newest first
      parameters:
        - {$ref: "#/components/parameters/Page"}
        - {$ref: "#/components/parameters/Size"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/CampBreak"}}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/tienda:
    get:
      operationId: listCampItems
      tags: [Camp]
      summary: List every item, with its price and wear
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/CampItem"}}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/tienda/comprar:
    post:
      operationId: buyCampItem
      tags: [Camp]
      summary: Buy a tool or an upgrade
      description: "409 for too few coins, a sixth copy or a second upgrade."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/CampPurchase"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampReceipt"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/tienda/vender:
    post:
      operationId: sellGoods
      tags: [Camp]
      summary: Sell goods
      description: "With no qty, all of that good. With no key either, every good."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/CampSale"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampReceipt"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/tienda/prestamo:
    post:
      operationId: borrowPick
      tags: [Camp]
      summary: Borrow a pick
      description: "409 for a player who has a pick, or 100 coins."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampReceipt"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/herramientas/{id}/vender:
    post:
      operationId: sellTool
      tags: [Camp]
      summary: Sell a copy of a tool
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampReceipt"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/herramientas/{id}/reparar:
    post:
      operationId: repairTool
      tags: [Camp]
      summary: Repair a copy to full
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampReceipt"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/herramientas/{id}/mutar:
    post:
      operationId: mutateTool
      tags: [Camp]
      summary: Give a copy Durabilidad+
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampReceipt"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/admin/desgaste:
    get:
      operationId: getCampTuning
      tags: [Camp]
      summary: Get the wear of each tool and the farming factor (admins)
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampTuning"}}}}
        default: {$ref: "#/components/responses/Error"}
    put:
      operationId: putCampTuning
      tags: [Camp]
      summary: Change them (admins)
      description: "What is left out stays as it is. It takes effect from the next use."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/CampTuning"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampTuning"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/admin/roturas:
    get:
      operationId: listAllBreaks
      tags: [Camp]
      summary: List everyone's broken tools, newest first (admins)
      parameters:
        - {name: player, in: query, description: "An account id, a Discord id, or part of a name.", schema: {type: string}}
        - {$ref: "#/components/parameters/Page"}
        - {$ref: "#/components/parameters/Size"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/CampBreak"}}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/admin/ataques:
    get:
      operationId: listCampAttacks
      tags: [Camp]
      summary: List attacks, the latest to be scheduled first (admins)
      parameters:
        - {name: state, in: query, description: "Only those still to come, soonest first.", schema: {type: string, enum: [pending]}}
        - {$ref: "#/components/parameters/Page"}
        - {$ref: "#/components/parameters/Size"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/CampAttack"}}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: scheduleCampAttack
      tags: [Camp]
      summary: Schedule an attack (admins)
      description: "409 if the player already has 5 pending."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/CampAttackOrder"}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampAttack"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/admin/ataques/{id}/cancelar:
    post:
      operationId: cancelCampAttack
      tags: [Camp]
      summary: Cancel a pending attack (admins)
      description: "409 if it has already happened."
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampAttack"}}}}
        default: {$ref: "#/components/responses/Error"}
