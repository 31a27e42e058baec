    CampAreaKey: {type: string, enum: [mine.cavern, lagoon.shore, fight.arena, farm.field]}
    CampMob: {type: string, enum: [slime, goblin, cangrejo, orco, trol]}
    CampRun:
      type: object
      properties:
        nivel: {type: integer, minimum: 1, maximum: 3, default: 1, nullable: true}
    CampWeapon:
      type: object
      properties:
        key: {type: string, nullable: true}
    CampPurchase:
      type: object
      required: [key]
      properties:
        key: {type: string, description: "An item's key, or its Spanish name."}
    CampSale:
      type: object
      properties:
        key: {type: string, nullable: true}
        qty: {type: integer, minimum: 1, nullable: true}
    CampStack:
      type: object
      additionalProperties: false
      required: [key, qty]
      properties:
        key: {type: string}
        qty: {type: integer, minimum: 1}
    CampPlayer:
      type: object
      additionalProperties: false
      required: [id, name]
      properties:
        id: {type: string}
        name: {type: string}
    CampToolUse:
      type: object
      additionalProperties: false
      required: [key, durabilityDelta, remaining, max, brokenInstance, broken, instancesRemaining, toolSource]
      properties:
        key: {type: string}
        durabilityDelta: {type: integer, minimum: 0, description: "Points really lost."}
        remaining: {type: integer, minimum: 0}
        max: {type: integer, minimum: 0}
        brokenInstance: {type: boolean, description: "This copy broke."}
        broken: {type: boolean, description: "It broke, and none is left."}
        instancesRemaining: {type: integer, minimum: 0}
        toolSource: {type: string, enum: [auto, equipped]}
        unbreakable: {type: boolean, description: "Present while its wear is switched off."}
    CampCombat:
      type: object
      description: "The totals count only HP really removed."
      additionalProperties: false
      required: [mobs, defeated, dealt, taken]
      properties:
        mobs: {type: array, items: {$ref: "#/components/schemas/CampMob"}}
        defeated: {type: integer, minimum: 0}
        dealt: {type: integer, minimum: 0}
        taken: {type: integer, minimum: 0}
    CampPenalty:
      type: object
      additionalProperties: false
      required: [coinsLost, fatigueUntil]
      properties:
        coinsLost: {type: integer, minimum: 0}
        fatigueUntil: {type: string, format: date-time}
    CampRewards:
      type: object
      additionalProperties: false
      required: [coins, items]
      properties:
        coins: {type: integer, minimum: 0}
        items: {type: array, items: {$ref: "#/components/schemas/CampStack"}}
    CampResult:
      type: object
      description: "tool is the activity's own; secondTool the watering can; weaponTool the equipped sword, if it only defended. attacks are those the player had not been told of."
      additionalProperties: false
      required: [area, level, outcome, rewards, hp, maxHp, readyAt]
      properties:
        area: {$ref: "#/components/schemas/CampAreaKey"}
        level: {type: integer, minimum: 1, maximum: 3}
        outcome: {type: string, enum: [win, defeat, planted, harvested]}
        tool: {$ref: "#/components/schemas/CampToolUse"}
        secondTool: {$ref: "#/components/schemas/CampToolUse"}
        weaponTool: {$ref: "#/components/schemas/CampToolUse"}
        rewards: {$ref: "#/components/schemas/CampRewards"}
        combat: {$ref: "#/components/schemas/CampCombat"}
        hp: {type: integer, minimum: 0}
        maxHp: {type: integer, minimum: 0}
        penalty: {$ref: "#/components/schemas/CampPenalty"}
        readyAt: {type: string, format: date-time, description: "When the cooldown ends, or the crop is ripe."}
        ambushAt: {type: string, format: date-time, description: "A mob has followed the player, and attacks then."}
        attacks: {type: array, items: {$ref: "#/components/schemas/CampReport"}}
    CampReport:
      type: object
      description: "How an attack went. A player is told once, of 5 at most in one reply."
      additionalProperties: false
      required: [at, outcome, combat, hp, maxHp]
      properties:
        at: {type: string, format: date-time}
        outcome: {type: string, enum: [win, defeat]}
        weaponTool: {$ref: "#/components/schemas/CampToolUse"}
        combat: {$ref: "#/components/schemas/CampCombat"}
        hp: {type: integer, minimum: 0}
        maxHp: {type: integer, minimum: 0}
        penalty: {$ref: "#/components/schemas/CampPenalty"}
    CampTool:
      type: object
      description: "A price is null if the shop will not make that trade."
      additionalProperties: false
      required: [id, key, remaining, max, mutated, usesLeft, sellsFor, repairCost, mutationCost]
      properties:
        id: {type: integer, minimum: 0, description: "The copy's number within this camp."}
        key: {type: string}
        remaining: {type: integer, minimum: 1}
        max: {type: integer, minimum: 0}
        mutated: {type: boolean}
        usesLeft: {type: integer, minimum: 0, nullable: true, description: "As a run's own tool. Null while it does not wear."}
        sellsFor: {type: integer, minimum: 0, nullable: true}
        repairCost: {type: integer, minimum: 0, nullable: true}
        mutationCost: {type: integer, minimum: 0, nullable: true}
    CampArea:
      type: object
      additionalProperties: false
      required: [area, openLevel, wins, readyAt]
      properties:
        area: {$ref: "#/components/schemas/CampAreaKey"}
        openLevel: {type: integer, minimum: 1, maximum: 3}
        wins: {type: array, items: {type: integer}, description: "At each level. On the farm, harvests."}
        readyAt: {type: string, format: date-time, nullable: true, description: "Null outside the cooldown."}
    Camp:
      type: object
      additionalProperties: false
      required: [coins, hp, maxHp, fatigueUntil, weapon, tools, items, upgrades, areas, plot, canBorrow, pendingAttacks, attacks]
      properties:
        coins: {type: integer, minimum: 0}
        hp: {type: integer, minimum: 1}
        maxHp: {type: integer, minimum: 0}
        fatigueUntil: {type: string, format: date-time, nullable: true}
        weapon: {type: string, nullable: true}
        tools: {type: array, items: {$ref: "#/components/schemas/CampTool"}}
        items: {type: array, items: {$ref: "#/components/schemas/CampStack"}}
        upgrades: {type: array, items: {type: string}}
        areas: {type: array, items: {$ref: "#/components/schemas/CampArea"}}
        plot:
          type: object
          nullable: true
          required: [level, crop, readyAt]
          properties: {level: {type: integer}, crop: {type: string}, readyAt: {type: string, format: date-time}}
        canBorrow: {type: boolean}
        pendingAttacks:
          type: array
          items: {type: object, required: [mob, dueAt], properties: {mob: {$ref: "#/components/schemas/CampMob"}, dueAt: {type: string, format: date-time}}}
        attacks: {type: array, items: {$ref: "#/components/schemas/CampReport"}}
    CampItem:
      type: object
      additionalProperties: false
      required: [key, name, kind]
      properties:
        key: {type: string}
        name: {type: string}
        kind: {type: string, enum: [pickaxe, rod, sword, hoe, watering_can, upgrade, good]}
        price: {type: integer, minimum: 0, description: "Absent if the shop does not sell it."}
        sellsFor: {type: integer, minimum: 0, description: "What the shop pays for a good."}
        damage: {type: integer, minimum: 0}
        defence: {type: integer, minimum: 0}
        extraHp: {type: integer, minimum: 0}
        tool:
          type: object
          required: [tier, max, perUse, enabled]
          properties: {tier: {type: integer}, max: {type: integer}, perUse: {type: integer}, enabled: {type: boolean}}
    CampReceipt:
      type: object
      additionalProperties: false
      required: [deal, items, coinsDelta, coins, message]
      properties:
        deal: {type: string, enum: [bought, borrowed, soldTool, soldGoods, repaired, mutated]}
        items: {type: array, items: {$ref: "#/components/schemas/CampStack"}}
        toolId: {type: integer, minimum: 0}
        coinsDelta: {type: integer}
        coins: {type: integer, minimum: 0, description: "After the trade."}
        message: {type: string}
    CampBreak:
      type: object
      additionalProperties: false
      required: [at, player, key, toolId, usage, area, level, attackId, mutated, instancesRemaining]
      properties:
        at: {type: string, format: date-time}
        player: {$ref: "#/components/schemas/CampPlayer"}
        key: {type: string}
        toolId: {type: integer, minimum: 0}
        usage: {type: string, enum: [gather, combat, farming]}
        area: {type: string, nullable: true}
        level: {type: integer, minimum: 1, maximum: 3, nullable: true}
        attackId: {type: integer, minimum: 0, nullable: true}
        mutated: {type: boolean}
        instancesRemaining: {type: integer, minimum: 0}
    CampWear:
      type: object
      required: [key]
      properties:
        key: {type: string}
        perUse: {type: integer, minimum: 1, maximum: 100, nullable: true}
        enabled: {type: boolean, nullable: true, description: "If false, the tool never wears or breaks."}
    CampTuning:
      type: object
      properties:
        farmingFactor: {type: integer, minimum: 10, maximum: 200, nullable: true, description: "Percent."}
        tools: {type: array, items: {$ref: "#/components/schemas/CampWear"}, nullable: true}
    CampAttackOrder:
      type: object
      required: [player, mob]
      properties:
        player: {type: string, description: "An account id, a Discord id or an email address."}
        mob: {$ref: "#/components/schemas/CampMob"}
        minutes: {type: integer, minimum: 0, maximum: 10080, default: 0, nullable: true, description: "From now."}
    CampAttack:
      type: object
      additionalProperties: false
      required: [id, player, mob, dueAt, state, seen]
      properties:
        id: {type: integer, minimum: 0}
        player: {$ref: "#/components/schemas/CampPlayer"}
        mob: {$ref: "#/components/schemas/CampMob"}
        dueAt: {type: string, format: date-time}
        state: {type: string, enum: [pending, done, cancelled]}
        result: {$ref: "#/components/schemas/CampReport"}
        seen: {type: boolean, description: "The player has been told how it went."}
