service: partyline

provider:
  name: aws
  runtime: python3.13
  architecture: arm64
  stage: ${opt:stage, 'dev'}
  region: ${env:AWS_REGION, 'us-east-1'}
  memorySize: 1024
  timeout: 10
  environment:
    SUPABASE_URL: ${env:SUPABASE_URL}
    SUPABASE_PUBLISHABLE_KEY: ${env:SUPABASE_PUBLISHABLE_KEY}
    CORS_ORIGINS: ${env:CORS_ORIGINS, '*'}

custom:
  secrets: /${self:service}/${sls:stage}

functions:
  initialize_bingo:
    handler: functions.initialize_bingo.handler
    events:
      - httpApi: POST /functions/v1/initialize_bingo
      - httpApi: POST /functions/v1/initialize-bingo

  award_bingo_bonus:
    handler: functions.award_bingo_bonus.handler
    environment:
      SECRET_KEY_PARAMETER: ${self:custom.secrets}/secret_key
    events:
      - httpApi: POST /functions/v1/award_bingo_bonus
      - httpApi: POST /functions/v1/award-bingo-bonus

  bingo_board:
    handler: functions.bingo_board.handler
    environment:
      SECRET_KEY_PARAMETER: ${self:custom.secrets}/secret_key
    events:
      - httpApi: POST /api/events/join
      - httpApi: GET /api/sessions/{session_id}
      - httpApi: POST /api/sessions/{session_id}/tasks/{position}/complete
      - httpApi: POST /api/sessions/{session_id}/tasks/{position}/undo
      - httpApi: POST /api/sessions/{session_id}/reset
      - httpApi: POST /api/sessions/{session_id}/tasks/{position}/reject
      - httpApi: POST /api/sessions/{session_id}/points
      - httpApi: POST /api/sessions/{session_id}/invite
      - httpApi: DELETE /api/sessions/{session_id}

  bingo_events:
    handler: functions.bingo_events.handler
    events:
      - httpApi: POST /api/events
      - httpApi: GET /api/events
      - httpApi: GET /api/events/{event_id}
      - httpApi: PATCH /api/events/{event_id}
      - httpApi: DELETE /api/events/{event_id}
      - httpApi: GET /api/events/{event_id}/leaderboard
      - httpApi: GET /api/events/{event_id}/feed
      - httpApi: PUT /api/events/{event_id}/template

  bingo_exports:
    handler: functions.bingo_exports.handler
    environment:
      EXPORT_BUCKET: !Ref ExportBucket
      EXPORT_QUEUE_URL: !Ref ExportQueue
    events:
      - httpApi: GET /api/events/{event_id}/scores.csv
      - httpApi: POST /api/events/{event_id}/exports
      - httpApi: GET /api/exports/{export_id}

  cards:
    handler: functions.cards.handler
    events:
      - httpApi: POST /api/cards
      - httpApi: GET /api/cards
      - httpApi: POST /api/cards/import
      - httpApi: GET /api/cards/{card_id}
      - httpApi: DELETE /api/cards/{card_id}
      - httpApi: PUT /api/cards/{card_id}/meta
      - httpApi: POST /api/cards/{card_id}/items
      - httpApi: PUT /api/cards/{card_id}/items/{position}
      - httpApi: DELETE /api/cards/{card_id}/items/{position}
      - httpApi: POST /api/cards/{card_id}/shuffle
      - httpApi: POST /api/cards/{card_id}/finalize
      - httpApi: PUT /api/cards/{card_id}/items/{position}/complete
      - httpApi: PUT /api/cards/{card_id}/items/{position}/uncomplete
      - httpApi: GET /api/cards/{card_id}/stats
      - httpApi: POST /api/cards/{card_id}/share
      - httpApi: DELETE /api/cards/{card_id}/share
      - httpApi: GET /api/shared/{token}

  card_config:
    handler: functions.card_config.handler
    events:
      - httpApi: PUT /api/cards/{card_id}/config

  card_swap:
    handler: functions.card_swap.handler
    events:
      - httpApi: POST /api/cards/{card_id}/swap

  card_clone:
    handler: functions.card_clone.handler
    events:
      - httpApi: POST /api/cards/{card_id}/clone

  games:
    handler: functions.games.handler
    events:
      - httpApi: POST /api/games
      - httpApi: GET /api/games
      - httpApi: GET /api/games/{token}
      - httpApi: PATCH /api/games/{token}
      - httpApi: DELETE /api/games/{token}
      - httpApi: GET /api/games/{token}/leaderboard
      - httpApi: POST /api/games/{token}/join
      - httpApi: POST /api/games/{token}/teams
      - httpApi: PATCH /api/teams/{team_id}
      - httpApi: DELETE /api/teams/{team_id}
      - httpApi: PATCH /api/participants/{participant_id}
      - httpApi: DELETE /api/participants/{participant_id}
      - httpApi: POST /api/participants/{participant_id}/invite
      - httpApi: POST /api/participants/{participant_id}/heartbeat

  round_play:
    handler: functions.round_play.handler
    events:
      - httpApi: POST /api/games/{token}/rounds
      - httpApi: GET /api/games/{token}/rounds
      - httpApi: GET /api/rounds/{round_id}
      - httpApi: PATCH /api/rounds/{round_id}
      - httpApi: POST /api/rounds/{round_id}/start
      - httpApi: POST /api/rounds/{round_id}/click
      - httpApi: POST /api/rounds/{round_id}/stop

  guests:
    handler: functions.guests.handler
    environment:
      GUEST_KEY_PARAMETER: ${self:custom.secrets}/guest_key
    events:
      - httpApi: POST /api/guests

  bingo_webhook:
    handler: functions.bingo_webhook.handler
    environment:
      SECRET_KEY_PARAMETER: ${self:custom.secrets}/secret_key
      WEBHOOK_SECRET_PARAMETER: ${self:custom.secrets}/webhook_secret
    events:
      - httpApi: POST /webhooks/bingo_tasks

  reconcile:
    handler: functions.reconcile.handler
    timeout: 50
    environment:
      SECRET_KEY_PARAMETER: ${self:custom.secrets}/secret_key
      EXPORT_BUCKET: !Ref ExportBucket
    events:
      - schedule: rate(1 minute)

  export_event:
    handler: functions.export_event.handler
    timeout: 900
    environment:
      SECRET_KEY_PARAMETER: ${self:custom.secrets}/secret_key
      EXPORT_BUCKET: !Ref ExportBucket
      EXPORT_QUEUE_URL: !Ref ExportQueue
    events:
      - sqs:
          arn: !GetAtt ExportQueue.Arn
          batchSize: 1
          functionResponseType: ReportBatchItemFailures

resources:
  Resources:
    ExportQueue:
      Type: AWS::SQS::Queue
      Properties:
        # Longer than export_event's timeout and lease, so a killed job's message finds it free.
        VisibilityTimeout: 960
        SqsManagedSseEnabled: true
        RedrivePolicy:
          deadLetterTargetArn: !GetAtt ExportDeadLetters.Arn
          maxReceiveCount: 3

    ExportDeadLetters:
      Type: AWS::SQS::Queue
      Properties:
        MessageRetentionPeriod: 1209600
        SqsManagedSseEnabled: true

    ExportBucket:
      Type: AWS::S3::Bucket
      Properties:
        PublicAccessBlockConfiguration:
          BlockPublicAcls: true
          BlockPublicPolicy: true
          IgnorePublicAcls: true
          RestrictPublicBuckets: true
        LifecycleConfiguration:
          Rules:
            # A backstop: reconcile removes an export after seven days.
            - Status: Enabled
              ExpirationInDays: 8
              AbortIncompleteMultipartUpload:
                DaysAfterInitiation: 1
