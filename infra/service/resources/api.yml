# What osls has no setting for on the HTTP API that it makes.
Parameters:
  CorsOrigins:
    Type: String
    Description: Origins besides the web app's, with commas between, or *
    Default: ${env:CORS_ORIGINS, ''}

Conditions:
  AllowsAnyOrigin: !Equals [!Ref CorsOrigins, "*"]
  AllowsOnlyTheWebApp: !Equals [!Ref CorsOrigins, ""]

extensions:
  HttpApi:
    Properties:
      # The lists are those of shared/cors.py.
      CorsConfiguration:
        AllowOrigins: !If
          - AllowsAnyOrigin
          - ["*"]
          - !If
            - AllowsOnlyTheWebApp
            - [!Sub "https://${WebDistribution.DomainName}"]
            - !Split [",", !Sub "https://${WebDistribution.DomainName},${CorsOrigins}"]
        AllowHeaders:
          - apikey
          - authorization
          - content-type
          - idempotency-key
          - x-client-info
          - x-region
          - x-retry-count
        AllowMethods: [DELETE, GET, PATCH, POST, PUT]
        ExposeHeaders: [content-disposition, retry-after, server-timing, x-request-id]
        MaxAge: 7200

  HttpApiStage:
    Properties:
      # Requests a second, for each route. A room taps all at once, and twice.
      DefaultRouteSettings:
        ThrottlingRateLimit: 200
        ThrottlingBurstLimit: 500

Outputs:
  ApiUrl:
    Value: !GetAtt HttpApi.ApiEndpoint
