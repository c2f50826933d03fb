# yard/levels/first.yaml
generate: {yard: {length: 5}}
