  /questions/random:
    get:
      tags: [questions]
      summary: Any active question
      description: 404 when no active question passes the filters.
      parameters:
        - {name: type, in: query, schema: {$ref: "#/components/schemas/QuestionType"}}
        - {name: category, in: query, schema: {type: string}}
      responses:
        "200":
          description: The question, without its answer
          content: {application/json: {schema: {$ref: "#/components/schemas/Question"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /questions/categories:
    get:
      tags: [questions]
      summary: The categories that have active questions
      responses:
        "200":
          description: Their keys, sorted
          content: {application/json: {schema: {type: array, items: {type: string}}}}
        default: {$ref: "#/components/responses/VersusError"}
  /questions/{id}:
    get:
      tags: [questions]
      summary: An active question
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      responses:
        "200":
          description: The question, without its answer
          content: {application/json: {schema: {$ref: "#/components/schemas/Question"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /questions/{id}/report:
    post:
      tags: [questions]
      summary: Report a question
      description: 409 while the user has a pending report of it. The fifth pending report flags an active question.
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewReport"}}}
      responses:
        "201":
          description: The report
          content: {application/json: {schema: {$ref: "#/components/schemas/Report"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /moderation/reports:
    get:
      tags: [moderation]
      summary: Reports, newest first (moderator)
      parameters:
        - {name: status, in: query, schema: {$ref: "#/components/schemas/ReportStatus"}}
        - {$ref: "#/components/parameters/Page"}
        - {$ref: "#/components/parameters/Size"}
      responses:
        "200":
          description: A page of them
          headers: {X-Total-Count: {required: true, schema: {type: integer}}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Report"}}}}
        default: {$ref: "#/components/responses/VersusError"}
  /moderation/reports/{id}/resolve:
    put:
      tags: [moderation]
      summary: Resolve a report (moderator)
      description: >-
        DISMISS closes this report, and a flagged question is active again once none is pending. The other two close
        all of the question's pending reports. DELETE_QUESTION makes it inactive. EDIT_QUESTION with `question` edits it
        and makes it active; alone, it sends it back to review. 409 if the report is closed, or the edit makes a duplicate.
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ReportResolution"}}}
      responses:
        "200":
          description: The report
          content: {application/json: {schema: {$ref: "#/components/schemas/Report"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /moderation/questions:
    get:
      tags: [moderation]
      summary: Questions with their answers, newest first (moderator)
      parameters:
        - {name: status, in: query, schema: {$ref: "#/components/schemas/QuestionStatus"}}
        - {name: category, in: query, schema: {type: string}}
        - {name: q, in: query, schema: {type: string}}
        - {$ref: "#/components/parameters/Page"}
        - {$ref: "#/components/parameters/Size"}
      responses:
        "200":
          description: A page of them
          headers: {X-Total-Count: {required: true, schema: {type: integer}}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/AnsweredQuestion"}}}}
        default: {$ref: "#/components/responses/VersusError"}
  /moderation/questions/{id}:
    put:
      tags: [moderation]
      summary: Edit a question or change its status (moderator)
      description: 409 if the edit makes it a duplicate.
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/QuestionUpdate"}}}
      responses:
        "200":
          description: The question
          content: {application/json: {schema: {$ref: "#/components/schemas/AnsweredQuestion"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /admin/questions/{id}/status:
    put:
      tags: [moderation]
      summary: Put a question into play or take it out (admin)
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/QuestionSwitch"}}}
      responses:
        "200":
          description: Its new status
          content: {application/json: {schema: {$ref: "#/components/schemas/SwitchedQuestion"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /admin/spiders:
    get:
      tags: [spiders]
      summary: The five spiders (admin)
      responses:
        "200":
          description: Each with its last run
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Spider"}}}}
        default: {$ref: "#/components/responses/VersusError"}
  /admin/spiders/{name}/run:
    post:
      tags: [spiders]
      summary: Start a run (admin)
      description: 409 while the spider is running, and until an admin has given a contact on the page /admin/spiders.
      parameters:
        - {name: name, in: path, required: true, schema: {type: string, enum: [rrss, football, boxoffice, geography, records]}}
      responses:
        "202":
          description: The run, not yet finished
          content: {application/json: {schema: {$ref: "#/components/schemas/SpiderRun"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /admin/spiders/{name}/runs:
    get:
      tags: [spiders]
      summary: A spider's runs, newest first (admin)
      parameters:
        - {name: name, in: path, required: true, schema: {type: string, enum: [rrss, football, boxoffice, geography, records]}}
        - {$ref: "#/components/parameters/Page"}
        - {$ref: "#/components/parameters/Size"}
      responses:
        "200":
          description: A page of them
          headers: {X-Total-Count: {required: true, schema: {type: integer}}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/SpiderRun"}}}}
        default: {$ref: "#/components/responses/VersusError"}
