---
lockfileVersion: '9.0'

importers:

  .:
    configDependencies: {}
    packageManagerDependencies:
      pnpm:
        specifier: 12.30.1
        version: 12.30.1

packages:

  '@pnpm/exe.android-arm64@12.30.1':
    resolution: {integrity: sha512-vP//qLNR13NEMyt2k7IugSKuo0J8txrborD8n81V5TToAIprkJl59xlsgTVwWHAop5sF9PjnqPa2+Gzkrzl8/A==}
    cpu: [arm64]
    os: [android]

  '@pnpm/exe.android-x64@12.30.1':
    resolution: {integrity: sha512-h25bPUH/RcVOcL4btwGCSmoVqlh39zMemquDYoV6qvlg7G8JPywgr4BDwZO4mbOrrbUtjQ3huRaxXFgbJhYeFg==}
    cpu: [x64]
    os: [android]

  '@pnpm/exe.darwin-arm64@12.30.1':
    resolution: {integrity: sha512-rnNTOxN6qZ+RfaJ6Dzz9DYBJ+RAL5vsnpOQMhUMZEreDoi1HRQrGKTQkPSFh9heSIOpsDEULIe0pejVuWx1kBA==}
    cpu: [arm64]
    os: [darwin]

  '@pnpm/exe.darwin-x64@12.30.1':
    resolution: {integrity: sha512-Fo0assAvE6GwhIs1T5G85y66SEpJnZlSxKMvE1FhF7HZK8SI+jP17iZZ1iBSJerhrG3sRbmXAdxPADRWVfXDzg==}
    cpu: [x64]
    os: [darwin]

  '@pnpm/exe.freebsd-x64@12.30.1':
    resolution: {integrity: sha512-xX1uIi8cOgrqXD+FG7se+7L/cXh2rQxRxnfOEZWe1T6FF0bS46q5lfzK846UoQVsKIHtBn02hpWX8X263hulLQ==}
    cpu: [x64]
    os: [freebsd]

  '@pnpm/exe.linux-arm64-musl@12.30.1':
    resolution: {integrity: sha512-ekXoLYK9QA8SNjtjGbO88qP5o8foZOVIM/EvgaZZ2UwEKA83Ww9HWlJ4CP7fQgJnh77KoXD6T+z7xESlzmvbaQ==}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@pnpm/exe.linux-arm64@12.30.1':
    resolution: {integrity: sha512-3SiAKy6D4+Fs7jy3xNIdL1bt1Ag9DD8K5FGBhEV5ouMZXJ8XBcBEdqZrdypwoU3r58m/nd9qy9pRkaMwnapeRg==}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-loong64@12.30.1':
    resolution: {integrity: sha512-l3gd+nA85+MrVu/2xKQ86vUhDNQiBUhWv8oSpUAoBopdub1+W3DxQnCkmqmHLcoH8RH9qWdCxKeNFI5VOGlELw==}
    cpu: [loong64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-ppc64@12.30.1':
    resolution: {integrity: sha512-xU0tWYGWKV6StXo4dnbXpfkz16Pa0XFnt2FoN25TNUSEXJE81GtOIfypy0B9rM0uYHCG+h0M0pHZhSm/5AFeTw==}
    cpu: [ppc64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-riscv64@12.30.1':
    resolution: {integrity: sha512-V7OxFl3FBtXDrpNtPTltfBDRDqmhZyWOavQ5N8egcJPKeFSp4KFan1cXHDIG9yTJVviL1YttlX2joJPL1ZEfIw==}
    cpu: [riscv64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-s390x@12.30.1':
    resolution: {integrity: sha512-CXyJcKULCOWckdJGFV2zukres45JigcZo6eCY2pNNRfDqO9nvUGKCFxdigLinkINAXtfZJyvO+Zb9AEZaE4Vmw==}
    cpu: [s390x]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-x64-musl@12.30.1':
    resolution: {integrity: sha512-LscuMHK2bXLBdDZFRmuNz6oNxFXtbdCxRZ4A5r0gEkhAhRa289H0addQWcWS55QrRA/scZ4sa/iFFfxqLmjwjw==}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@pnpm/exe.linux-x64@12.30.1':
    resolution: {integrity: sha512-WMPwIwsKex7d1yHcJt+cbaDV3cgqG26kVf3+0D4lk0UbjdPwi2OpTh2lj7XaeC9yLvcY4ymwwDaK6P+TLrP5aQ==}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.netbsd-x64@12.30.1':
    resolution: {integrity: sha512-YAT0Yzlg6zDy11sbHtIcsgWU7NX8kkLfldk2P8s7wKoD9StrTh6QKJ4Rhzobcb83T2takEBNaw5GdnmzlqsA+g==}
    cpu: [x64]
    os: [netbsd]

  '@pnpm/exe.win32-arm64@12.30.1':
    resolution: {integrity: sha512-1/3NrPc+MHdlyX3G4O5bwLEduGW70XL60bEO3MROFg6mfbPoL68MewkRKFpgTQHvAjWdDhQB0Q+meGgTlee3Qg==}
    cpu: [arm64]
    os: [win32]

  '@pnpm/exe.win32-x64@12.30.1':
    resolution: {integrity: sha512-Hbt0eh8yhs+cVO++47lpDbIa37CzlNEWWl+eS9UZh1BNpwdxtF33S0A905EoIbDGq+h773UYqAHBjdiHm2RE1Q==}
    cpu: [x64]
    os: [win32]

  pnpm@12.30.1:
    resolution: {integrity: sha512-0JdxXTt7A5M0KP4GdNvOvY/rpz0IoF2eAoATiEa0rv7PVti/gJ/KDNfnNi8o4Wy1/dX82e/9W0QmnamJXUrHqQ==}
    engines: {node: '>=18'}
    hasBin: true

snapshots:

  '@pnpm/exe.android-arm64@12.30.1':
    optional: true

  '@pnpm/exe.android-x64@12.30.1':
    optional: true

  '@pnpm/exe.darwin-arm64@12.30.1':
    optional: true

  '@pnpm/exe.darwin-x64@12.30.1':
    optional: true

  '@pnpm/exe.freebsd-x64@12.30.1':
    optional: true

  '@pnpm/exe.linux-arm64-musl@12.30.1':
    optional: true

  '@pnpm/exe.linux-arm64@12.30.1':
    optional: true

  '@pnpm/exe.linux-loong64@12.30.1':
    optional: true

  '@pnpm/exe.linux-ppc64@12.30.1':
    optional: true

  '@pnpm/exe.linux-riscv64@12.30.1':
    optional: true

  '@pnpm/exe.linux-s390x@12.30.1':
    optional: true

  '@pnpm/exe.linux-x64-musl@12.30.1':
    optional: true

  '@pnpm/exe.linux-x64@12.30.1':
    optional: true

  '@pnpm/exe.netbsd-x64@12.30.1':
    optional: true

  '@pnpm/exe.win32-arm64@12.30.1':
    optional: true

  '@pnpm/exe.win32-x64@12.30.1':
    optional: true

  pnpm@12.30.1:
    optionalDependencies:
      '@pnpm/exe.android-arm64': 12.30.1
      '@pnpm/exe.android-x64': 12.30.1
      '@pnpm/exe.darwin-arm64': 12.30.1
      '@pnpm/exe.darwin-x64': 12.30.1
      '@pnpm/exe.freebsd-x64': 12.30.1
      '@pnpm/exe.linux-arm64': 12.30.1
      '@pnpm/exe.linux-arm64-musl': 12.30.1
      '@pnpm/exe.linux-loong64': 12.30.1
      '@pnpm/exe.linux-ppc64': 12.30.1
      '@pnpm/exe.linux-riscv64': 12.30.1
      '@pnpm/exe.linux-s390x': 12.30.1
      '@pnpm/exe.linux-x64': 12.30.1
      '@pnpm/exe.linux-x64-musl': 12.30.1
      '@pnpm/exe.netbsd-x64': 12.30.1
      '@pnpm/exe.win32-arm64': 12.30.1
      '@pnpm/exe.win32-x64': 12.30.1

---
lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .:
    devDependencies:
      '@arethetypeswrong/cli':
        specifier: ^0.18.5
        version: 0.18.5
      '@biomejs/biome':
        specifier: 2.6.11
        version: 2.6.11
      '@changesets/cli':
        specifier: ^2.31.1
        version: 2.31.1(@types/node@20.19.43)
      '@kubernetes/client-node':
        specifier: ^1.4.0
        version: 1.4.0(bare-buffer@3.7.4)(supports-color@7.2.0)
      '@types/node':
        specifier: ^20.19.0
        version: 20.19.43
      cdk8s:
        specifier: ^2.70.0
        version: 2.70.106(constructs@10.8.1)
      constructs:
        specifier: ^10.4.0
        version: 10.8.1
      esbuild:
        specifier: 0.28.2
        version: 0.28.2
      fast-check:
        specifier: ^4.0.0
        version: 4.11.1
      playwright-core:
        specifier: ^1.60.0
        version: 1.66.1
      publint:
        specifier: ^0.3.25
        version: 0.3.25
      tsx:
        specifier: ^4.20.0
        version: 4.23.16
      turbo:
        specifier: 2.11.14
        version: 2.11.14
      turborepo-remote-cache:
        specifier: ~2.12.0
        version: 2.12.0(supports-color@7.2.0)
      typescript:
        specifier: 7.1.2
        version: 7.1.2
      typescript-5.4:
        specifier: npm:typescript@~5.4.5
        version: typescript@5.4.5
      verdaccio:
        specifier: ~6.8.0
        version: 6.8.0(supports-color@7.2.0)(typanion@3.14.0)
      vitest:
        specifier: ^4.1.12
        version: 4.1.12(@types/node@20.19.43)(vite@8.4.5(@types/node@20.19.43)(esbuild@0.28.2)(tsx@4.23.16)(yaml@2.9.1))
      yaml:
        specifier: ^2.9.1
        version: 2.9.1

  packages/client:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../core
      '@crds/validate':
        specifier: workspace:^1.0.0
        version: link:../validate
      '@exodus/bytes':
        specifier: ^1.16.0
        version: 1.16.0
    devDependencies:
      '@kubernetes/client-node':
        specifier: ^1.4.0
        version: 1.4.0(bare-buffer@3.7.4)(supports-color@7.2.0)

  packages/core: {}

  packages/generated/about-k8s-io:
    dependencies:
      '@crds/about-k8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../about-k8s-io-v1alpha1
      '@crds/about-k8s-io-v1beta1':
        specifier: workspace:*
        version: link:../about-k8s-io-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/about-k8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/about-k8s-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/access-smi-spec-io:
    dependencies:
      '@crds/access-smi-spec-io-v1alpha3':
        specifier: workspace:*
        version: link:../access-smi-spec-io-v1alpha3
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/access-smi-spec-io-v1alpha3:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/accesscontextmanager-cnrm-cloud-google-com:
    dependencies:
      '@crds/accesscontextmanager-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../accesscontextmanager-cnrm-cloud-google-com-v1alpha1
      '@crds/accesscontextmanager-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../accesscontextmanager-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/accesscontextmanager-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/accesscontextmanager-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/acid-zalan-do:
    dependencies:
      '@crds/acid-zalan-do-v1':
        specifier: workspace:*
        version: link:../acid-zalan-do-v1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/acid-zalan-do-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/acm-services-k8s-aws:
    dependencies:
      '@crds/acm-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../acm-services-k8s-aws-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/acm-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/acme-cert-manager-io:
    dependencies:
      '@crds/acme-cert-manager-io-v1':
        specifier: workspace:*
        version: link:../acme-cert-manager-io-v1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/acme-cert-manager-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/actions-github-com:
    dependencies:
      '@crds/actions-github-com-v1alpha1':
        specifier: workspace:*
        version: link:../actions-github-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/actions-github-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/actions-summerwind-dev:
    dependencies:
      '@crds/actions-summerwind-dev-v1alpha1':
        specifier: workspace:*
        version: link:../actions-summerwind-dev-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/actions-summerwind-dev-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/addon-open-cluster-management-io:
    dependencies:
      '@crds/addon-open-cluster-management-io-v1alpha1':
        specifier: workspace:*
        version: link:../addon-open-cluster-management-io-v1alpha1
      '@crds/addon-open-cluster-management-io-v1beta1':
        specifier: workspace:*
        version: link:../addon-open-cluster-management-io-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/addon-open-cluster-management-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/addon-open-cluster-management-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/addons-cluster-x-k8s-io:
    dependencies:
      '@crds/addons-cluster-x-k8s-io-v1beta1':
        specifier: workspace:*
        version: link:../addons-cluster-x-k8s-io-v1beta1
      '@crds/addons-cluster-x-k8s-io-v1beta2':
        specifier: workspace:*
        version: link:../addons-cluster-x-k8s-io-v1beta2
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/addons-cluster-x-k8s-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/addons-cluster-x-k8s-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/admissionregistration-k8s-io:
    dependencies:
      '@crds/admissionregistration-k8s-io-v1':
        specifier: workspace:*
        version: link:../admissionregistration-k8s-io-v1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/admissionregistration-k8s-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/aga-k8s-aws:
    dependencies:
      '@crds/aga-k8s-aws-v1beta1':
        specifier: workspace:*
        version: link:../aga-k8s-aws-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/aga-k8s-aws-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/agent-k8s-elastic-co:
    dependencies:
      '@crds/agent-k8s-elastic-co-v1alpha1':
        specifier: workspace:*
        version: link:../agent-k8s-elastic-co-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/agent-k8s-elastic-co-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/agones-dev:
    dependencies:
      '@crds/agones-dev-v1':
        specifier: workspace:*
        version: link:../agones-dev-v1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/agones-dev-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/aiplatform-cnrm-cloud-google-com:
    dependencies:
      '@crds/aiplatform-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../aiplatform-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/aiplatform-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/akri-sh:
    dependencies:
      '@crds/akri-sh-v0':
        specifier: workspace:*
        version: link:../akri-sh-v0
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/akri-sh-v0:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/alloydb-cnrm-cloud-google-com:
    dependencies:
      '@crds/alloydb-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../alloydb-cnrm-cloud-google-com-v1alpha1
      '@crds/alloydb-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../alloydb-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/alloydb-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/alloydb-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/analysis-koordinator-sh:
    dependencies:
      '@crds/analysis-koordinator-sh-v1alpha1':
        specifier: workspace:*
        version: link:../analysis-koordinator-sh-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/analysis-koordinator-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/analytics-cnrm-cloud-google-com:
    dependencies:
      '@crds/analytics-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../analytics-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/analytics-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apiextensions-crossplane-io:
    dependencies:
      '@crds/apiextensions-crossplane-io-v1':
        specifier: workspace:*
        version: link:../apiextensions-crossplane-io-v1
      '@crds/apiextensions-crossplane-io-v1alpha1':
        specifier: workspace:*
        version: link:../apiextensions-crossplane-io-v1alpha1
      '@crds/apiextensions-crossplane-io-v1beta1':
        specifier: workspace:*
        version: link:../apiextensions-crossplane-io-v1beta1
      '@crds/apiextensions-crossplane-io-v2':
        specifier: workspace:*
        version: link:../apiextensions-crossplane-io-v2
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apiextensions-crossplane-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apiextensions-crossplane-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apiextensions-crossplane-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apiextensions-crossplane-io-v2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apigateway-cnrm-cloud-google-com:
    dependencies:
      '@crds/apigateway-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../apigateway-cnrm-cloud-google-com-v1alpha1
      '@crds/apigateway-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../apigateway-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apigateway-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apigateway-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apigatewayv2-services-k8s-aws:
    dependencies:
      '@crds/apigatewayv2-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../apigatewayv2-services-k8s-aws-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apigatewayv2-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apigee-cnrm-cloud-google-com:
    dependencies:
      '@crds/apigee-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../apigee-cnrm-cloud-google-com-v1alpha1
      '@crds/apigee-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../apigee-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apigee-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apigee-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apigeeregistry-cnrm-cloud-google-com:
    dependencies:
      '@crds/apigeeregistry-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../apigeeregistry-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apigeeregistry-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apihub-cnrm-cloud-google-com:
    dependencies:
      '@crds/apihub-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../apihub-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apihub-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apikeys-cnrm-cloud-google-com:
    dependencies:
      '@crds/apikeys-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../apikeys-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apikeys-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apis-kcp-io:
    dependencies:
      '@crds/apis-kcp-io-v1alpha1':
        specifier: workspace:*
        version: link:../apis-kcp-io-v1alpha1
      '@crds/apis-kcp-io-v1alpha2':
        specifier: workspace:*
        version: link:../apis-kcp-io-v1alpha2
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apis-kcp-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apis-kcp-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apisix-apache-org:
    dependencies:
      '@crds/apisix-apache-org-v1alpha1':
        specifier: workspace:*
        version: link:../apisix-apache-org-v1alpha1
      '@crds/apisix-apache-org-v2':
        specifier: workspace:*
        version: link:../apisix-apache-org-v2
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apisix-apache-org-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apisix-apache-org-v2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apm-k8s-elastic-co:
    dependencies:
      '@crds/apm-k8s-elastic-co-v1':
        specifier: workspace:*
        version: link:../apm-k8s-elastic-co-v1
      '@crds/apm-k8s-elastic-co-v1beta1':
        specifier: workspace:*
        version: link:../apm-k8s-elastic-co-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apm-k8s-elastic-co-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apm-k8s-elastic-co-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/app-k8s-io:
    dependencies:
      '@crds/app-k8s-io-v1beta1':
        specifier: workspace:*
        version: link:../app-k8s-io-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/app-k8s-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/app-terraform-io:
    dependencies:
      '@crds/app-terraform-io-v1alpha2':
        specifier: workspace:*
        version: link:../app-terraform-io-v1alpha2
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/app-terraform-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/appengine-cnrm-cloud-google-com:
    dependencies:
      '@crds/appengine-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../appengine-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/appengine-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apphub-cnrm-cloud-google-com:
    dependencies:
      '@crds/apphub-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../apphub-cnrm-cloud-google-com-v1alpha1
      '@crds/apphub-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../apphub-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apphub-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apphub-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/application-networking-k8s-aws:
    dependencies:
      '@crds/application-networking-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../application-networking-k8s-aws-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/application-networking-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/appmesh-k8s-aws:
    dependencies:
      '@crds/appmesh-k8s-aws-v1beta2':
        specifier: workspace:*
        version: link:../appmesh-k8s-aws-v1beta2
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/appmesh-k8s-aws-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/appoptimize-cnrm-cloud-google-com:
    dependencies:
      '@crds/appoptimize-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../appoptimize-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/appoptimize-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/appprotect-f5-com:
    dependencies:
      '@crds/appprotect-f5-com-v1beta1':
        specifier: workspace:*
        version: link:../appprotect-f5-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/appprotect-f5-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/appprotectdos-f5-com:
    dependencies:
      '@crds/appprotectdos-f5-com-v1beta1':
        specifier: workspace:*
        version: link:../appprotectdos-f5-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/appprotectdos-f5-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-3scale-net:
    dependencies:
      '@crds/apps-3scale-net-v1alpha1':
        specifier: workspace:*
        version: link:../apps-3scale-net-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-3scale-net-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-clusternet-io:
    dependencies:
      '@crds/apps-clusternet-io-v1alpha1':
        specifier: workspace:*
        version: link:../apps-clusternet-io-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-clusternet-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-emqx-io:
    dependencies:
      '@crds/apps-emqx-io-v1beta3':
        specifier: workspace:*
        version: link:../apps-emqx-io-v1beta3
      '@crds/apps-emqx-io-v1beta4':
        specifier: workspace:*
        version: link:../apps-emqx-io-v1beta4
      '@crds/apps-emqx-io-v2alpha1':
        specifier: workspace:*
        version: link:../apps-emqx-io-v2alpha1
      '@crds/apps-emqx-io-v2beta1':
        specifier: workspace:*
        version: link:../apps-emqx-io-v2beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-emqx-io-v1beta3:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-emqx-io-v1beta4:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-emqx-io-v2alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-emqx-io-v2beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-karmada-io:
    dependencies:
      '@crds/apps-karmada-io-v1alpha1':
        specifier: workspace:*
        version: link:../apps-karmada-io-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-karmada-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-kruise-io:
    dependencies:
      '@crds/apps-kruise-io-v1alpha1':
        specifier: workspace:*
        version: link:../apps-kruise-io-v1alpha1
      '@crds/apps-kruise-io-v1beta1':
        specifier: workspace:*
        version: link:../apps-kruise-io-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-kruise-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-kruise-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-kubeblocks-io:
    dependencies:
      '@crds/apps-kubeblocks-io-v1':
        specifier: workspace:*
        version: link:../apps-kubeblocks-io-v1
      '@crds/apps-kubeblocks-io-v1alpha1':
        specifier: workspace:*
        version: link:../apps-kubeblocks-io-v1alpha1
      '@crds/apps-kubeblocks-io-v1beta1':
        specifier: workspace:*
        version: link:../apps-kubeblocks-io-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-kubeblocks-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-kubeblocks-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-kubeblocks-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-kubedl-io:
    dependencies:
      '@crds/apps-kubedl-io-v1alpha1':
        specifier: workspace:*
        version: link:../apps-kubedl-io-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-kubedl-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-kubeedge-io:
    dependencies:
      '@crds/apps-kubeedge-io-v1alpha1':
        specifier: workspace:*
        version: link:../apps-kubeedge-io-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/apps-kubeedge-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/aquasecurity-github-io:
    dependencies:
      '@crds/aquasecurity-github-io-v1alpha1':
        specifier: workspace:*
        version: link:../aquasecurity-github-io-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/aquasecurity-github-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/argocd-image-updater-argoproj-io:
    dependencies:
      '@crds/argocd-image-updater-argoproj-io-v1alpha1':
        specifier: workspace:*
        version: link:../argocd-image-updater-argoproj-io-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/argocd-image-updater-argoproj-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/argoproj-io:
    dependencies:
      '@crds/argoproj-io-v1alpha1':
        specifier: workspace:*
        version: link:../argoproj-io-v1alpha1
      '@crds/argoproj-io-v1beta1':
        specifier: workspace:*
        version: link:../argoproj-io-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/argoproj-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/argoproj-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/artifactregistry-cnrm-cloud-google-com:
    dependencies:
      '@crds/artifactregistry-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../artifactregistry-cnrm-cloud-google-com-v1alpha1
      '@crds/artifactregistry-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../artifactregistry-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/artifactregistry-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/artifactregistry-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/asdb-aerospike-com:
    dependencies:
      '@crds/asdb-aerospike-com-v1':
        specifier: workspace:*
        version: link:../asdb-aerospike-com-v1
      '@crds/asdb-aerospike-com-v1beta1':
        specifier: workspace:*
        version: link:../asdb-aerospike-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/asdb-aerospike-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/asdb-aerospike-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/asset-cnrm-cloud-google-com:
    dependencies:
      '@crds/asset-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../asset-cnrm-cloud-google-com-v1alpha1
      '@crds/asset-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../asset-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/asset-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/asset-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/assuredworkloads-cnrm-cloud-google-com:
    dependencies:
      '@crds/assuredworkloads-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../assuredworkloads-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/assuredworkloads-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/auth-consul-hashicorp-com:
    dependencies:
      '@crds/auth-consul-hashicorp-com-v2beta1':
        specifier: workspace:*
        version: link:../auth-consul-hashicorp-com-v2beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/auth-consul-hashicorp-com-v2beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/authzed-com:
    dependencies:
      '@crds/authzed-com-v1alpha1':
        specifier: workspace:*
        version: link:../authzed-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/authzed-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/auto-pulumi-com:
    dependencies:
      '@crds/auto-pulumi-com-v1alpha1':
        specifier: workspace:*
        version: link:../auto-pulumi-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/auto-pulumi-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/automl-cnrm-cloud-google-com:
    dependencies:
      '@crds/automl-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../automl-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/automl-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/autoops-k8s-elastic-co:
    dependencies:
      '@crds/autoops-k8s-elastic-co-v1alpha1':
        specifier: workspace:*
        version: link:../autoops-k8s-elastic-co-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/autoops-k8s-elastic-co-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/autoscaling-agones-dev:
    dependencies:
      '@crds/autoscaling-agones-dev-v1':
        specifier: workspace:*
        version: link:../autoscaling-agones-dev-v1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/autoscaling-agones-dev-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/autoscaling-internal-knative-dev:
    dependencies:
      '@crds/autoscaling-internal-knative-dev-v1alpha1':
        specifier: workspace:*
        version: link:../autoscaling-internal-knative-dev-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/autoscaling-internal-knative-dev-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/autoscaling-k8s-elastic-co:
    dependencies:
      '@crds/autoscaling-k8s-elastic-co-v1alpha1':
        specifier: workspace:*
        version: link:../autoscaling-k8s-elastic-co-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/autoscaling-k8s-elastic-co-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/autoscaling-k8s-io:
    dependencies:
      '@crds/autoscaling-k8s-io-v1':
        specifier: workspace:*
        version: link:../autoscaling-k8s-io-v1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/autoscaling-k8s-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/autoscaling-karmada-io:
    dependencies:
      '@crds/autoscaling-karmada-io-v1alpha1':
        specifier: workspace:*
        version: link:../autoscaling-karmada-io-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/autoscaling-karmada-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/autoscaling-x-k8s-io:
    dependencies:
      '@crds/autoscaling-x-k8s-io-v1':
        specifier: workspace:*
        version: link:../autoscaling-x-k8s-io-v1
      '@crds/autoscaling-x-k8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../autoscaling-x-k8s-io-v1alpha1
      '@crds/autoscaling-x-k8s-io-v1beta1':
        specifier: workspace:*
        version: link:../autoscaling-x-k8s-io-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/autoscaling-x-k8s-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/autoscaling-x-k8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/autoscaling-x-k8s-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/awx-ansible-com:
    dependencies:
      '@crds/awx-ansible-com-v1alpha1':
        specifier: workspace:*
        version: link:../awx-ansible-com-v1alpha1
      '@crds/awx-ansible-com-v1beta1':
        specifier: workspace:*
        version: link:../awx-ansible-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/awx-ansible-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/awx-ansible-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/backupdr-cnrm-cloud-google-com:
    dependencies:
      '@crds/backupdr-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../backupdr-cnrm-cloud-google-com-v1alpha1
      '@crds/backupdr-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../backupdr-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/backupdr-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/backupdr-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bakery-example-com:
    dependencies:
      '@crds/bakery-example-com-v1':
        specifier: workspace:*
        version: link:../bakery-example-com-v1
      '@crds/bakery-example-com-v1beta1':
        specifier: workspace:*
        version: link:../bakery-example-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bakery-example-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bakery-example-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/barmancloud-cnpg-io:
    dependencies:
      '@crds/barmancloud-cnpg-io-v1':
        specifier: workspace:*
        version: link:../barmancloud-cnpg-io-v1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/barmancloud-cnpg-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/batch-cnrm-cloud-google-com:
    dependencies:
      '@crds/batch-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../batch-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/batch-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/batch-volcano-sh:
    dependencies:
      '@crds/batch-volcano-sh-v1alpha1':
        specifier: workspace:*
        version: link:../batch-volcano-sh-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/batch-volcano-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/beat-k8s-elastic-co:
    dependencies:
      '@crds/beat-k8s-elastic-co-v1beta1':
        specifier: workspace:*
        version: link:../beat-k8s-elastic-co-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/beat-k8s-elastic-co-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/beyondcorp-cnrm-cloud-google-com:
    dependencies:
      '@crds/beyondcorp-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../beyondcorp-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/beyondcorp-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigquery-cnrm-cloud-google-com:
    dependencies:
      '@crds/bigquery-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../bigquery-cnrm-cloud-google-com-v1alpha1
      '@crds/bigquery-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../bigquery-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigquery-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigquery-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigqueryanalyticshub-cnrm-cloud-google-com:
    dependencies:
      '@crds/bigqueryanalyticshub-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../bigqueryanalyticshub-cnrm-cloud-google-com-v1alpha1
      '@crds/bigqueryanalyticshub-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../bigqueryanalyticshub-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigqueryanalyticshub-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigqueryanalyticshub-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigquerybiglake-cnrm-cloud-google-com:
    dependencies:
      '@crds/bigquerybiglake-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../bigquerybiglake-cnrm-cloud-google-com-v1alpha1
      '@crds/bigquerybiglake-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../bigquerybiglake-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigquerybiglake-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigquerybiglake-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigqueryconnection-cnrm-cloud-google-com:
    dependencies:
      '@crds/bigqueryconnection-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../bigqueryconnection-cnrm-cloud-google-com-v1alpha1
      '@crds/bigqueryconnection-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../bigqueryconnection-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigqueryconnection-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigqueryconnection-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigquerydatapolicy-cnrm-cloud-google-com:
    dependencies:
      '@crds/bigquerydatapolicy-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../bigquerydatapolicy-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigquerydatapolicy-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigquerydatatransfer-cnrm-cloud-google-com:
    dependencies:
      '@crds/bigquerydatatransfer-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../bigquerydatatransfer-cnrm-cloud-google-com-v1alpha1
      '@crds/bigquerydatatransfer-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../bigquerydatatransfer-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigquerydatatransfer-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigquerydatatransfer-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigquerymigration-cnrm-cloud-google-com:
    dependencies:
      '@crds/bigquerymigration-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../bigquerymigration-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigquerymigration-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigqueryreservation-cnrm-cloud-google-com:
    dependencies:
      '@crds/bigqueryreservation-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../bigqueryreservation-cnrm-cloud-google-com-v1alpha1
      '@crds/bigqueryreservation-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../bigqueryreservation-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigqueryreservation-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigqueryreservation-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigtable-cnrm-cloud-google-com:
    dependencies:
      '@crds/bigtable-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../bigtable-cnrm-cloud-google-com-v1alpha1
      '@crds/bigtable-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../bigtable-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigtable-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bigtable-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/billing-cnrm-cloud-google-com:
    dependencies:
      '@crds/billing-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../billing-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/billing-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/billingbudgets-cnrm-cloud-google-com:
    dependencies:
      '@crds/billingbudgets-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../billingbudgets-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/billingbudgets-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/binaryauthorization-cnrm-cloud-google-com:
    dependencies:
      '@crds/binaryauthorization-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../binaryauthorization-cnrm-cloud-google-com-v1alpha1
      '@crds/binaryauthorization-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../binaryauthorization-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/binaryauthorization-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/binaryauthorization-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bitnami-com:
    dependencies:
      '@crds/bitnami-com-v1alpha1':
        specifier: workspace:*
        version: link:../bitnami-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bitnami-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/blockchainnodeengine-cnrm-cloud-google-com:
    dependencies:
      '@crds/blockchainnodeengine-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../blockchainnodeengine-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/blockchainnodeengine-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bmc-tinkerbell-org:
    dependencies:
      '@crds/bmc-tinkerbell-org-v1alpha1':
        specifier: workspace:*
        version: link:../bmc-tinkerbell-org-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bmc-tinkerbell-org-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bootstrap-cluster-x-k8s-io:
    dependencies:
      '@crds/bootstrap-cluster-x-k8s-io-v1beta1':
        specifier: workspace:*
        version: link:../bootstrap-cluster-x-k8s-io-v1beta1
      '@crds/bootstrap-cluster-x-k8s-io-v1beta2':
        specifier: workspace:*
        version: link:../bootstrap-cluster-x-k8s-io-v1beta2
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bootstrap-cluster-x-k8s-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bootstrap-cluster-x-k8s-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/boskos-k8s-io:
    dependencies:
      '@crds/boskos-k8s-io-v1':
        specifier: workspace:*
        version: link:../boskos-k8s-io-v1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/boskos-k8s-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/br-pingcap-com:
    dependencies:
      '@crds/br-pingcap-com-v1alpha1':
        specifier: workspace:*
        version: link:../br-pingcap-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/br-pingcap-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bus-volcano-sh:
    dependencies:
      '@crds/bus-volcano-sh-v1alpha1':
        specifier: workspace:*
        version: link:../bus-volcano-sh-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/bus-volcano-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cache-kcp-io:
    dependencies:
      '@crds/cache-kcp-io-v1alpha1':
        specifier: workspace:*
        version: link:../cache-kcp-io-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cache-kcp-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cache-kubedl-io:
    dependencies:
      '@crds/cache-kubedl-io-v1alpha1':
        specifier: workspace:*
        version: link:../cache-kubedl-io-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cache-kubedl-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/camel-apache-org:
    dependencies:
      '@crds/camel-apache-org-v1':
        specifier: workspace:*
        version: link:../camel-apache-org-v1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/camel-apache-org-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/canaries-flanksource-com:
    dependencies:
      '@crds/canaries-flanksource-com-v1':
        specifier: workspace:*
        version: link:../canaries-flanksource-com-v1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/canaries-flanksource-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/capabilities-3scale-net:
    dependencies:
      '@crds/capabilities-3scale-net-v1alpha1':
        specifier: workspace:*
        version: link:../capabilities-3scale-net-v1alpha1
      '@crds/capabilities-3scale-net-v1beta1':
        specifier: workspace:*
        version: link:../capabilities-3scale-net-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/capabilities-3scale-net-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/capabilities-3scale-net-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/capsule-clastix-io:
    dependencies:
      '@crds/capsule-clastix-io-v1beta1':
        specifier: workspace:*
        version: link:../capsule-clastix-io-v1beta1
      '@crds/capsule-clastix-io-v1beta2':
        specifier: workspace:*
        version: link:../capsule-clastix-io-v1beta2
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/capsule-clastix-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/capsule-clastix-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cassandra-datastax-com:
    dependencies:
      '@crds/cassandra-datastax-com-v1beta1':
        specifier: workspace:*
        version: link:../cassandra-datastax-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cassandra-datastax-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/ceph-rook-io:
    dependencies:
      '@crds/ceph-rook-io-v1':
        specifier: workspace:*
        version: link:../ceph-rook-io-v1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/ceph-rook-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cert-manager-io:
    dependencies:
      '@crds/cert-manager-io-v1':
        specifier: workspace:*
        version: link:../cert-manager-io-v1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cert-manager-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/certificatemanager-cnrm-cloud-google-com:
    dependencies:
      '@crds/certificatemanager-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../certificatemanager-cnrm-cloud-google-com-v1alpha1
      '@crds/certificatemanager-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../certificatemanager-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/certificatemanager-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/certificatemanager-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/ces-cnrm-cloud-google-com:
    dependencies:
      '@crds/ces-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../ces-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/ces-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/chainsaw-kyverno-io:
    dependencies:
      '@crds/chainsaw-kyverno-io-v1alpha1':
        specifier: workspace:*
        version: link:../chainsaw-kyverno-io-v1alpha1
      '@crds/chainsaw-kyverno-io-v1alpha2':
        specifier: workspace:*
        version: link:../chainsaw-kyverno-io-v1alpha2
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/chainsaw-kyverno-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/chainsaw-kyverno-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/chaos-mesh-org:
    dependencies:
      '@crds/chaos-mesh-org-v1alpha1':
        specifier: workspace:*
        version: link:../chaos-mesh-org-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/chaos-mesh-org-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cilium-io:
    dependencies:
      '@crds/cilium-io-v1alpha1':
        specifier: workspace:*
        version: link:../cilium-io-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cilium-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/clickhouse-altinity-com:
    dependencies:
      '@crds/clickhouse-altinity-com-v1':
        specifier: workspace:*
        version: link:../clickhouse-altinity-com-v1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/clickhouse-altinity-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/clickhouse-keeper-altinity-com:
    dependencies:
      '@crds/clickhouse-keeper-altinity-com-v1':
        specifier: workspace:*
        version: link:../clickhouse-keeper-altinity-com-v1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/clickhouse-keeper-altinity-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudasset-cnrm-cloud-google-com:
    dependencies:
      '@crds/cloudasset-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../cloudasset-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudasset-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudbuild-cnrm-cloud-google-com:
    dependencies:
      '@crds/cloudbuild-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../cloudbuild-cnrm-cloud-google-com-v1alpha1
      '@crds/cloudbuild-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../cloudbuild-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudbuild-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudbuild-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/clouddeploy-cnrm-cloud-google-com:
    dependencies:
      '@crds/clouddeploy-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../clouddeploy-cnrm-cloud-google-com-v1alpha1
      '@crds/clouddeploy-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../clouddeploy-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/clouddeploy-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/clouddeploy-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/clouddms-cnrm-cloud-google-com:
    dependencies:
      '@crds/clouddms-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../clouddms-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/clouddms-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudfront-services-k8s-aws:
    dependencies:
      '@crds/cloudfront-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../cloudfront-services-k8s-aws-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudfront-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudfunctions-cnrm-cloud-google-com:
    dependencies:
      '@crds/cloudfunctions-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../cloudfunctions-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudfunctions-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudfunctions2-cnrm-cloud-google-com:
    dependencies:
      '@crds/cloudfunctions2-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../cloudfunctions2-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudfunctions2-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudidentity-cnrm-cloud-google-com:
    dependencies:
      '@crds/cloudidentity-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../cloudidentity-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudidentity-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudids-cnrm-cloud-google-com:
    dependencies:
      '@crds/cloudids-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../cloudids-cnrm-cloud-google-com-v1alpha1
      '@crds/cloudids-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../cloudids-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudids-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudids-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudiot-cnrm-cloud-google-com:
    dependencies:
      '@crds/cloudiot-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../cloudiot-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudiot-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudquota-cnrm-cloud-google-com:
    dependencies:
      '@crds/cloudquota-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../cloudquota-cnrm-cloud-google-com-v1alpha1
      '@crds/cloudquota-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../cloudquota-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudquota-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudquota-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudscheduler-cnrm-cloud-google-com:
    dependencies:
      '@crds/cloudscheduler-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../cloudscheduler-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudscheduler-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudsecuritycompliance-cnrm-cloud-google-com:
    dependencies:
      '@crds/cloudsecuritycompliance-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../cloudsecuritycompliance-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudsecuritycompliance-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudtalentsolution-cnrm-cloud-google-com:
    dependencies:
      '@crds/cloudtalentsolution-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../cloudtalentsolution-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudtalentsolution-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudtasks-cnrm-cloud-google-com:
    dependencies:
      '@crds/cloudtasks-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../cloudtasks-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudtasks-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudwatch-services-k8s-aws:
    dependencies:
      '@crds/cloudwatch-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../cloudwatch-services-k8s-aws-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudwatch-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudwatchlogs-services-k8s-aws:
    dependencies:
      '@crds/cloudwatchlogs-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../cloudwatchlogs-services-k8s-aws-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cloudwatchlogs-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cluster-open-cluster-management-io:
    dependencies:
      '@crds/cluster-open-cluster-management-io-v1':
        specifier: workspace:*
        version: link:../cluster-open-cluster-management-io-v1
      '@crds/cluster-open-cluster-management-io-v1alpha1':
        specifier: workspace:*
        version: link:../cluster-open-cluster-management-io-v1alpha1
      '@crds/cluster-open-cluster-management-io-v1beta1':
        specifier: workspace:*
        version: link:../cluster-open-cluster-management-io-v1beta1
      '@crds/cluster-open-cluster-management-io-v1beta2':
        specifier: workspace:*
        version: link:../cluster-open-cluster-management-io-v1beta2
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cluster-open-cluster-management-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cluster-open-cluster-management-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cluster-open-cluster-management-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cluster-open-cluster-management-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cluster-x-k8s-io:
    dependencies:
      '@crds/cluster-x-k8s-io-v1beta1':
        specifier: workspace:*
        version: link:../cluster-x-k8s-io-v1beta1
      '@crds/cluster-x-k8s-io-v1beta2':
        specifier: workspace:*
        version: link:../cluster-x-k8s-io-v1beta2
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cluster-x-k8s-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cluster-x-k8s-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/clusters-clusternet-io:
    dependencies:
      '@crds/clusters-clusternet-io-v1beta1':
        specifier: workspace:*
        version: link:../clusters-clusternet-io-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/clusters-clusternet-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/colab-cnrm-cloud-google-com:
    dependencies:
      '@crds/colab-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../colab-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/colab-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/composer-cnrm-cloud-google-com:
    dependencies:
      '@crds/composer-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../composer-cnrm-cloud-google-com-v1alpha1
      '@crds/composer-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../composer-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/composer-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/composer-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/compute-cnrm-cloud-google-com:
    dependencies:
      '@crds/compute-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../compute-cnrm-cloud-google-com-v1alpha1
      '@crds/compute-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../compute-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/compute-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/compute-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/config-gatekeeper-sh:
    dependencies:
      '@crds/config-gatekeeper-sh-v1alpha1':
        specifier: workspace:*
        version: link:../config-gatekeeper-sh-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/config-gatekeeper-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/config-k8ssandra-io:
    dependencies:
      '@crds/config-k8ssandra-io-v1beta1':
        specifier: workspace:*
        version: link:../config-k8ssandra-io-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/config-k8ssandra-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/config-karmada-io:
    dependencies:
      '@crds/config-karmada-io-v1alpha1':
        specifier: workspace:*
        version: link:../config-karmada-io-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/config-karmada-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/config-koordinator-sh:
    dependencies:
      '@crds/config-koordinator-sh-v1alpha1':
        specifier: workspace:*
        version: link:../config-koordinator-sh-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/config-koordinator-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/config-openshift-io:
    dependencies:
      '@crds/config-openshift-io-v1':
        specifier: workspace:*
        version: link:../config-openshift-io-v1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/config-openshift-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/config-volcano-sh:
    dependencies:
      '@crds/config-volcano-sh-v1alpha1':
        specifier: workspace:*
        version: link:../config-volcano-sh-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/config-volcano-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/configcontroller-cnrm-cloud-google-com:
    dependencies:
      '@crds/configcontroller-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../configcontroller-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/configcontroller-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/configdelivery-cnrm-cloud-google-com:
    dependencies:
      '@crds/configdelivery-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../configdelivery-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/configdelivery-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/configdeployment-cnrm-cloud-google-com:
    dependencies:
      '@crds/configdeployment-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../configdeployment-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/configdeployment-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/configuration-konghq-com:
    dependencies:
      '@crds/configuration-konghq-com-v1':
        specifier: workspace:*
        version: link:../configuration-konghq-com-v1
      '@crds/configuration-konghq-com-v1alpha1':
        specifier: workspace:*
        version: link:../configuration-konghq-com-v1alpha1
      '@crds/configuration-konghq-com-v1beta1':
        specifier: workspace:*
        version: link:../configuration-konghq-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/configuration-konghq-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/configuration-konghq-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/configuration-konghq-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/connection-gatekeeper-sh:
    dependencies:
      '@crds/connection-gatekeeper-sh-v1alpha1':
        specifier: workspace:*
        version: link:../connection-gatekeeper-sh-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/connection-gatekeeper-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/connectors-cnrm-cloud-google-com:
    dependencies:
      '@crds/connectors-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../connectors-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/connectors-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/console-openshift-io:
    dependencies:
      '@crds/console-openshift-io-v1':
        specifier: workspace:*
        version: link:../console-openshift-io-v1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/console-openshift-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/consul-hashicorp-com:
    dependencies:
      '@crds/consul-hashicorp-com-v1alpha1':
        specifier: workspace:*
        version: link:../consul-hashicorp-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/consul-hashicorp-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/contactcenterinsights-cnrm-cloud-google-com:
    dependencies:
      '@crds/contactcenterinsights-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../contactcenterinsights-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/contactcenterinsights-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/container-cnrm-cloud-google-com:
    dependencies:
      '@crds/container-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../container-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/container-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/containeranalysis-cnrm-cloud-google-com:
    dependencies:
      '@crds/containeranalysis-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../containeranalysis-cnrm-cloud-google-com-v1alpha1
      '@crds/containeranalysis-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../containeranalysis-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/containeranalysis-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/containeranalysis-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/containerattached-cnrm-cloud-google-com:
    dependencies:
      '@crds/containerattached-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../containerattached-cnrm-cloud-google-com-v1beta1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/containerattached-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/contentwarehouse-cnrm-cloud-google-com:
    dependencies:
      '@crds/contentwarehouse-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../contentwarehouse-cnrm-cloud-google-com-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/contentwarehouse-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/control-k8ssandra-io:
    dependencies:
      '@crds/control-k8ssandra-io-v1alpha1':
        specifier: workspace:*
        version: link:../control-k8ssandra-io-v1alpha1
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/control-k8ssandra-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/controlplane-cluster-x-k8s-io:
    dependencies:
      '@crds/controlplane-cluster-x-k8s-io-v1beta1':
        specifier: workspace:*
        version: link:../controlplane-cluster-x-k8s-io-v1beta1
      '@crds/controlplane-cluster-x-k8s-io-v1beta2':
        specifier: workspace:*
        version: link:../controlplane-cluster-x-k8s-io-v1beta2
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/controlplane-cluster-x-k8s-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/controlplane-cluster-x-k8s-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/core-kcp-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/core-kcp-io-v1alpha1':
        specifier: workspace:*
        version: link:../core-kcp-io-v1alpha1

  packages/generated/core-kcp-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/core-oam-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/core-oam-dev-v1alpha1':
        specifier: workspace:*
        version: link:../core-oam-dev-v1alpha1
      '@crds/core-oam-dev-v1alpha2':
        specifier: workspace:*
        version: link:../core-oam-dev-v1alpha2
      '@crds/core-oam-dev-v1beta1':
        specifier: workspace:*
        version: link:../core-oam-dev-v1beta1

  packages/generated/core-oam-dev-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/core-oam-dev-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/core-oam-dev-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/core-openfeature-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/core-openfeature-dev-v1alpha1':
        specifier: workspace:*
        version: link:../core-openfeature-dev-v1alpha1
      '@crds/core-openfeature-dev-v1alpha2':
        specifier: workspace:*
        version: link:../core-openfeature-dev-v1alpha2
      '@crds/core-openfeature-dev-v1alpha3':
        specifier: workspace:*
        version: link:../core-openfeature-dev-v1alpha3
      '@crds/core-openfeature-dev-v1beta1':
        specifier: workspace:*
        version: link:../core-openfeature-dev-v1beta1

  packages/generated/core-openfeature-dev-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/core-openfeature-dev-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/core-openfeature-dev-v1alpha3:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/core-openfeature-dev-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/core-pingcap-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/core-pingcap-com-v1alpha1':
        specifier: workspace:*
        version: link:../core-pingcap-com-v1alpha1

  packages/generated/core-pingcap-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/core-strimzi-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/core-strimzi-io-v1':
        specifier: workspace:*
        version: link:../core-strimzi-io-v1

  packages/generated/core-strimzi-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/crd-antrea-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/crd-antrea-io-v1alpha1':
        specifier: workspace:*
        version: link:../crd-antrea-io-v1alpha1
      '@crds/crd-antrea-io-v1alpha2':
        specifier: workspace:*
        version: link:../crd-antrea-io-v1alpha2
      '@crds/crd-antrea-io-v1beta1':
        specifier: workspace:*
        version: link:../crd-antrea-io-v1beta1

  packages/generated/crd-antrea-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/crd-antrea-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/crd-antrea-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/crd-projectcalico-org:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/crd-projectcalico-org-v1':
        specifier: workspace:*
        version: link:../crd-projectcalico-org-v1

  packages/generated/crd-projectcalico-org-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/csi-ceph-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/csi-ceph-io-v1':
        specifier: workspace:*
        version: link:../csi-ceph-io-v1

  packages/generated/csi-ceph-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/cue-oam-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/cue-oam-dev-v1alpha1':
        specifier: workspace:*
        version: link:../cue-oam-dev-v1alpha1

  packages/generated/cue-oam-dev-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dapr-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/dapr-io-v1alpha1':
        specifier: workspace:*
        version: link:../dapr-io-v1alpha1
      '@crds/dapr-io-v2alpha1':
        specifier: workspace:*
        version: link:../dapr-io-v2alpha1

  packages/generated/dapr-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dapr-io-v2alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/data-fluid-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/data-fluid-io-v1alpha1':
        specifier: workspace:*
        version: link:../data-fluid-io-v1alpha1

  packages/generated/data-fluid-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/databases-schemahero-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/databases-schemahero-io-v1alpha4':
        specifier: workspace:*
        version: link:../databases-schemahero-io-v1alpha4

  packages/generated/databases-schemahero-io-v1alpha4:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/databases-spotahome-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/databases-spotahome-com-v1':
        specifier: workspace:*
        version: link:../databases-spotahome-com-v1

  packages/generated/databases-spotahome-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/datacatalog-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/datacatalog-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../datacatalog-cnrm-cloud-google-com-v1alpha1
      '@crds/datacatalog-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../datacatalog-cnrm-cloud-google-com-v1beta1

  packages/generated/datacatalog-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/datacatalog-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/datadoghq-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/datadoghq-com-v1alpha1':
        specifier: workspace:*
        version: link:../datadoghq-com-v1alpha1
      '@crds/datadoghq-com-v1alpha2':
        specifier: workspace:*
        version: link:../datadoghq-com-v1alpha2
      '@crds/datadoghq-com-v2alpha1':
        specifier: workspace:*
        version: link:../datadoghq-com-v2alpha1

  packages/generated/datadoghq-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/datadoghq-com-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/datadoghq-com-v2alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dataflow-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/dataflow-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../dataflow-cnrm-cloud-google-com-v1beta1

  packages/generated/dataflow-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dataform-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/dataform-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../dataform-cnrm-cloud-google-com-v1alpha1
      '@crds/dataform-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../dataform-cnrm-cloud-google-com-v1beta1

  packages/generated/dataform-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dataform-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/datafusion-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/datafusion-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../datafusion-cnrm-cloud-google-com-v1beta1

  packages/generated/datafusion-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/datalabeling-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/datalabeling-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../datalabeling-cnrm-cloud-google-com-v1alpha1

  packages/generated/datalabeling-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/datalineage-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/datalineage-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../datalineage-cnrm-cloud-google-com-v1alpha1

  packages/generated/datalineage-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/datamigration-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/datamigration-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../datamigration-cnrm-cloud-google-com-v1alpha1

  packages/generated/datamigration-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dataplex-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/dataplex-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../dataplex-cnrm-cloud-google-com-v1alpha1

  packages/generated/dataplex-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dataproc-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/dataproc-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../dataproc-cnrm-cloud-google-com-v1alpha1
      '@crds/dataproc-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../dataproc-cnrm-cloud-google-com-v1beta1

  packages/generated/dataproc-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dataproc-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dataprotection-kubeblocks-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/dataprotection-kubeblocks-io-v1alpha1':
        specifier: workspace:*
        version: link:../dataprotection-kubeblocks-io-v1alpha1

  packages/generated/dataprotection-kubeblocks-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/datastore-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/datastore-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../datastore-cnrm-cloud-google-com-v1alpha1

  packages/generated/datastore-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/datastream-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/datastream-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../datastream-cnrm-cloud-google-com-v1alpha1

  packages/generated/datastream-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/deploymentmanager-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/deploymentmanager-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../deploymentmanager-cnrm-cloud-google-com-v1alpha1

  packages/generated/deploymentmanager-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/developerconnect-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/developerconnect-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../developerconnect-cnrm-cloud-google-com-v1alpha1

  packages/generated/developerconnect-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/devices-kubeedge-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/devices-kubeedge-io-v1alpha2':
        specifier: workspace:*
        version: link:../devices-kubeedge-io-v1alpha2
      '@crds/devices-kubeedge-io-v1beta1':
        specifier: workspace:*
        version: link:../devices-kubeedge-io-v1beta1

  packages/generated/devices-kubeedge-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/devices-kubeedge-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/devicestreaming-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/devicestreaming-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../devicestreaming-cnrm-cloud-google-com-v1alpha1

  packages/generated/devicestreaming-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dex-coreos-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/dex-coreos-com-v1':
        specifier: workspace:*
        version: link:../dex-coreos-com-v1

  packages/generated/dex-coreos-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dialogflow-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/dialogflow-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../dialogflow-cnrm-cloud-google-com-v1alpha1

  packages/generated/dialogflow-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dialogflowcx-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/dialogflowcx-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../dialogflowcx-cnrm-cloud-google-com-v1alpha1

  packages/generated/dialogflowcx-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/disaggregatedset-x-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/disaggregatedset-x-k8s-io-v1':
        specifier: workspace:*
        version: link:../disaggregatedset-x-k8s-io-v1

  packages/generated/disaggregatedset-x-k8s-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/discoveryengine-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/discoveryengine-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../discoveryengine-cnrm-cloud-google-com-v1alpha1

  packages/generated/discoveryengine-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dlp-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/dlp-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../dlp-cnrm-cloud-google-com-v1alpha1
      '@crds/dlp-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../dlp-cnrm-cloud-google-com-v1beta1

  packages/generated/dlp-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dlp-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dns-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/dns-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../dns-cnrm-cloud-google-com-v1alpha1
      '@crds/dns-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../dns-cnrm-cloud-google-com-v1beta1

  packages/generated/dns-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dns-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/documentai-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/documentai-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../documentai-cnrm-cloud-google-com-v1alpha1
      '@crds/documentai-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../documentai-cnrm-cloud-google-com-v1beta1

  packages/generated/documentai-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/documentai-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dragonflydb-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/dragonflydb-io-v1alpha1':
        specifier: workspace:*
        version: link:../dragonflydb-io-v1alpha1

  packages/generated/dragonflydb-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/dynamodb-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/dynamodb-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../dynamodb-services-k8s-aws-v1alpha1

  packages/generated/dynamodb-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/ec2-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/ec2-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../ec2-services-k8s-aws-v1alpha1

  packages/generated/ec2-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/ecr-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/ecr-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../ecr-services-k8s-aws-v1alpha1

  packages/generated/ecr-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/edgecontainer-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/edgecontainer-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../edgecontainer-cnrm-cloud-google-com-v1alpha1
      '@crds/edgecontainer-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../edgecontainer-cnrm-cloud-google-com-v1beta1

  packages/generated/edgecontainer-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/edgecontainer-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/edgenetwork-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/edgenetwork-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../edgenetwork-cnrm-cloud-google-com-v1beta1

  packages/generated/edgenetwork-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/efs-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/efs-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../efs-services-k8s-aws-v1alpha1

  packages/generated/efs-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/eks-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/eks-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../eks-services-k8s-aws-v1alpha1

  packages/generated/eks-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/elasticache-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/elasticache-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../elasticache-services-k8s-aws-v1alpha1

  packages/generated/elasticache-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/elasticsearch-k8s-elastic-co:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/elasticsearch-k8s-elastic-co-v1':
        specifier: workspace:*
        version: link:../elasticsearch-k8s-elastic-co-v1
      '@crds/elasticsearch-k8s-elastic-co-v1beta1':
        specifier: workspace:*
        version: link:../elasticsearch-k8s-elastic-co-v1beta1

  packages/generated/elasticsearch-k8s-elastic-co-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/elasticsearch-k8s-elastic-co-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/elbv2-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/elbv2-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../elbv2-k8s-aws-v1alpha1
      '@crds/elbv2-k8s-aws-v1beta1':
        specifier: workspace:*
        version: link:../elbv2-k8s-aws-v1beta1

  packages/generated/elbv2-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/elbv2-k8s-aws-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/enterprisesearch-k8s-elastic-co:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/enterprisesearch-k8s-elastic-co-v1':
        specifier: workspace:*
        version: link:../enterprisesearch-k8s-elastic-co-v1
      '@crds/enterprisesearch-k8s-elastic-co-v1beta1':
        specifier: workspace:*
        version: link:../enterprisesearch-k8s-elastic-co-v1beta1

  packages/generated/enterprisesearch-k8s-elastic-co-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/enterprisesearch-k8s-elastic-co-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/essentialcontacts-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/essentialcontacts-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../essentialcontacts-cnrm-cloud-google-com-v1alpha1
      '@crds/essentialcontacts-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../essentialcontacts-cnrm-cloud-google-com-v1beta1

  packages/generated/essentialcontacts-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/essentialcontacts-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/etcd-aenix-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/etcd-aenix-io-v1alpha1':
        specifier: workspace:*
        version: link:../etcd-aenix-io-v1alpha1

  packages/generated/etcd-aenix-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/eventarc-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/eventarc-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../eventarc-cnrm-cloud-google-com-v1alpha1
      '@crds/eventarc-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../eventarc-cnrm-cloud-google-com-v1beta1

  packages/generated/eventarc-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/eventarc-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/eventing-keda-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/eventing-keda-sh-v1alpha1':
        specifier: workspace:*
        version: link:../eventing-keda-sh-v1alpha1

  packages/generated/eventing-keda-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/eventing-knative-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/eventing-knative-dev-v1':
        specifier: workspace:*
        version: link:../eventing-knative-dev-v1
      '@crds/eventing-knative-dev-v1alpha1':
        specifier: workspace:*
        version: link:../eventing-knative-dev-v1alpha1
      '@crds/eventing-knative-dev-v1beta1':
        specifier: workspace:*
        version: link:../eventing-knative-dev-v1beta1
      '@crds/eventing-knative-dev-v1beta2':
        specifier: workspace:*
        version: link:../eventing-knative-dev-v1beta2
      '@crds/eventing-knative-dev-v1beta3':
        specifier: workspace:*
        version: link:../eventing-knative-dev-v1beta3

  packages/generated/eventing-knative-dev-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/eventing-knative-dev-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/eventing-knative-dev-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/eventing-knative-dev-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/eventing-knative-dev-v1beta3:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/executor-testkube-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/executor-testkube-io-v1':
        specifier: workspace:*
        version: link:../executor-testkube-io-v1

  packages/generated/executor-testkube-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/expansion-gatekeeper-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/expansion-gatekeeper-sh-v1alpha1':
        specifier: workspace:*
        version: link:../expansion-gatekeeper-sh-v1alpha1
      '@crds/expansion-gatekeeper-sh-v1beta1':
        specifier: workspace:*
        version: link:../expansion-gatekeeper-sh-v1beta1

  packages/generated/expansion-gatekeeper-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/expansion-gatekeeper-sh-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/experimental-kubeblocks-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/experimental-kubeblocks-io-v1alpha1':
        specifier: workspace:*
        version: link:../experimental-kubeblocks-io-v1alpha1

  packages/generated/experimental-kubeblocks-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/extensions-istio-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/extensions-istio-io-v1alpha1':
        specifier: workspace:*
        version: link:../extensions-istio-io-v1alpha1

  packages/generated/extensions-istio-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/extensions-kuadrant-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/extensions-kuadrant-io-v1alpha1':
        specifier: workspace:*
        version: link:../extensions-kuadrant-io-v1alpha1

  packages/generated/extensions-kuadrant-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/extensions-kubeblocks-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/extensions-kubeblocks-io-v1alpha1':
        specifier: workspace:*
        version: link:../extensions-kubeblocks-io-v1alpha1

  packages/generated/extensions-kubeblocks-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/external-secrets-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/external-secrets-io-v1':
        specifier: workspace:*
        version: link:../external-secrets-io-v1
      '@crds/external-secrets-io-v1alpha1':
        specifier: workspace:*
        version: link:../external-secrets-io-v1alpha1

  packages/generated/external-secrets-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/external-secrets-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/externaldata-gatekeeper-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/externaldata-gatekeeper-sh-v1alpha1':
        specifier: workspace:*
        version: link:../externaldata-gatekeeper-sh-v1alpha1
      '@crds/externaldata-gatekeeper-sh-v1beta1':
        specifier: workspace:*
        version: link:../externaldata-gatekeeper-sh-v1beta1

  packages/generated/externaldata-gatekeeper-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/externaldata-gatekeeper-sh-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/externaldns-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/externaldns-k8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../externaldns-k8s-io-v1alpha1

  packages/generated/externaldns-k8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/externaldns-nginx-org:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/externaldns-nginx-org-v1':
        specifier: workspace:*
        version: link:../externaldns-nginx-org-v1

  packages/generated/externaldns-nginx-org-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/filestore-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/filestore-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../filestore-cnrm-cloud-google-com-v1alpha1
      '@crds/filestore-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../filestore-cnrm-cloud-google-com-v1beta1

  packages/generated/filestore-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/filestore-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/firebase-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/firebase-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../firebase-cnrm-cloud-google-com-v1alpha1

  packages/generated/firebase-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/firebasedatabase-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/firebasedatabase-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../firebasedatabase-cnrm-cloud-google-com-v1alpha1

  packages/generated/firebasedatabase-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/firebasehosting-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/firebasehosting-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../firebasehosting-cnrm-cloud-google-com-v1alpha1

  packages/generated/firebasehosting-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/firebasestorage-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/firebasestorage-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../firebasestorage-cnrm-cloud-google-com-v1alpha1

  packages/generated/firebasestorage-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/firestore-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/firestore-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../firestore-cnrm-cloud-google-com-v1alpha1
      '@crds/firestore-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../firestore-cnrm-cloud-google-com-v1beta1

  packages/generated/firestore-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/firestore-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/fission-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/fission-io-v1':
        specifier: workspace:*
        version: link:../fission-io-v1

  packages/generated/fission-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/flagger-app:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/flagger-app-v1beta1':
        specifier: workspace:*
        version: link:../flagger-app-v1beta1

  packages/generated/flagger-app-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/fleet-cattle-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/fleet-cattle-io-v1alpha1':
        specifier: workspace:*
        version: link:../fleet-cattle-io-v1alpha1

  packages/generated/fleet-cattle-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/flink-apache-org:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/flink-apache-org-v1beta1':
        specifier: workspace:*
        version: link:../flink-apache-org-v1beta1

  packages/generated/flink-apache-org-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/flow-volcano-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/flow-volcano-sh-v1alpha1':
        specifier: workspace:*
        version: link:../flow-volcano-sh-v1alpha1

  packages/generated/flow-volcano-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/flows-knative-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/flows-knative-dev-v1':
        specifier: workspace:*
        version: link:../flows-knative-dev-v1

  packages/generated/flows-knative-dev-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/flows-netobserv-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/flows-netobserv-io-v1alpha1':
        specifier: workspace:*
        version: link:../flows-netobserv-io-v1alpha1
      '@crds/flows-netobserv-io-v1beta2':
        specifier: workspace:*
        version: link:../flows-netobserv-io-v1beta2

  packages/generated/flows-netobserv-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/flows-netobserv-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/fluentbit-fluent-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/fluentbit-fluent-io-v1alpha2':
        specifier: workspace:*
        version: link:../fluentbit-fluent-io-v1alpha2

  packages/generated/fluentbit-fluent-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/fluentd-fluent-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/fluentd-fluent-io-v1alpha1':
        specifier: workspace:*
        version: link:../fluentd-fluent-io-v1alpha1

  packages/generated/fluentd-fluent-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/fluxcd-controlplane-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/fluxcd-controlplane-io-v1':
        specifier: workspace:*
        version: link:../fluxcd-controlplane-io-v1

  packages/generated/fluxcd-controlplane-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/forklift-konveyor-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/forklift-konveyor-io-v1beta1':
        specifier: workspace:*
        version: link:../forklift-konveyor-io-v1beta1

  packages/generated/forklift-konveyor-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gateway-envoyproxy-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/gateway-envoyproxy-io-v1alpha1':
        specifier: workspace:*
        version: link:../gateway-envoyproxy-io-v1alpha1

  packages/generated/gateway-envoyproxy-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gateway-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/gateway-k8s-aws-v1':
        specifier: workspace:*
        version: link:../gateway-k8s-aws-v1
      '@crds/gateway-k8s-aws-v1beta1':
        specifier: workspace:*
        version: link:../gateway-k8s-aws-v1beta1

  packages/generated/gateway-k8s-aws-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gateway-k8s-aws-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gateway-networking-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/gateway-networking-k8s-io-v1':
        specifier: workspace:*
        version: link:../gateway-networking-k8s-io-v1
      '@crds/gateway-networking-k8s-io-v1beta1':
        specifier: workspace:*
        version: link:../gateway-networking-k8s-io-v1beta1

  packages/generated/gateway-networking-k8s-io-experimental:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/gateway-networking-k8s-io-experimental-v1':
        specifier: workspace:*
        version: link:../gateway-networking-k8s-io-experimental-v1
      '@crds/gateway-networking-k8s-io-experimental-v1alpha2':
        specifier: workspace:*
        version: link:../gateway-networking-k8s-io-experimental-v1alpha2
      '@crds/gateway-networking-k8s-io-experimental-v1alpha3':
        specifier: workspace:*
        version: link:../gateway-networking-k8s-io-experimental-v1alpha3
      '@crds/gateway-networking-k8s-io-experimental-v1beta1':
        specifier: workspace:*
        version: link:../gateway-networking-k8s-io-experimental-v1beta1

  packages/generated/gateway-networking-k8s-io-experimental-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gateway-networking-k8s-io-experimental-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gateway-networking-k8s-io-experimental-v1alpha3:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gateway-networking-k8s-io-experimental-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gateway-networking-k8s-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gateway-networking-k8s-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gateway-networking-x-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/gateway-networking-x-k8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../gateway-networking-x-k8s-io-v1alpha1

  packages/generated/gateway-networking-x-k8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gateway-nginx-org:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/gateway-nginx-org-v1alpha1':
        specifier: workspace:*
        version: link:../gateway-nginx-org-v1alpha1
      '@crds/gateway-nginx-org-v1alpha2':
        specifier: workspace:*
        version: link:../gateway-nginx-org-v1alpha2

  packages/generated/gateway-nginx-org-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gateway-nginx-org-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gateway-operator-konghq-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/gateway-operator-konghq-com-v1alpha1':
        specifier: workspace:*
        version: link:../gateway-operator-konghq-com-v1alpha1
      '@crds/gateway-operator-konghq-com-v1beta1':
        specifier: workspace:*
        version: link:../gateway-operator-konghq-com-v1beta1
      '@crds/gateway-operator-konghq-com-v2beta1':
        specifier: workspace:*
        version: link:../gateway-operator-konghq-com-v2beta1

  packages/generated/gateway-operator-konghq-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gateway-operator-konghq-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gateway-operator-konghq-com-v2beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/geminidataanalytics-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/geminidataanalytics-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../geminidataanalytics-cnrm-cloud-google-com-v1alpha1

  packages/generated/geminidataanalytics-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/generators-external-secrets-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/generators-external-secrets-io-v1alpha1':
        specifier: workspace:*
        version: link:../generators-external-secrets-io-v1alpha1

  packages/generated/generators-external-secrets-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/getambassador-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/getambassador-io-v1':
        specifier: workspace:*
        version: link:../getambassador-io-v1
      '@crds/getambassador-io-v2':
        specifier: workspace:*
        version: link:../getambassador-io-v2
      '@crds/getambassador-io-v3alpha1':
        specifier: workspace:*
        version: link:../getambassador-io-v3alpha1

  packages/generated/getambassador-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/getambassador-io-v2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/getambassador-io-v3alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gkebackup-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/gkebackup-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../gkebackup-cnrm-cloud-google-com-v1alpha1

  packages/generated/gkebackup-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gkehub-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/gkehub-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../gkehub-cnrm-cloud-google-com-v1alpha1
      '@crds/gkehub-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../gkehub-cnrm-cloud-google-com-v1beta1

  packages/generated/gkehub-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gkehub-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/gkemulticloud-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/gkemulticloud-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../gkemulticloud-cnrm-cloud-google-com-v1alpha1

  packages/generated/gkemulticloud-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/grafana-integreatly-org:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/grafana-integreatly-org-v1beta1':
        specifier: workspace:*
        version: link:../grafana-integreatly-org-v1beta1

  packages/generated/grafana-integreatly-org-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/grafeas-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/grafeas-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../grafeas-cnrm-cloud-google-com-v1alpha1

  packages/generated/grafeas-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/groupsnapshot-storage-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/groupsnapshot-storage-k8s-io-v1':
        specifier: workspace:*
        version: link:../groupsnapshot-storage-k8s-io-v1
      '@crds/groupsnapshot-storage-k8s-io-v1beta1':
        specifier: workspace:*
        version: link:../groupsnapshot-storage-k8s-io-v1beta1
      '@crds/groupsnapshot-storage-k8s-io-v1beta2':
        specifier: workspace:*
        version: link:../groupsnapshot-storage-k8s-io-v1beta2

  packages/generated/groupsnapshot-storage-k8s-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/groupsnapshot-storage-k8s-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/groupsnapshot-storage-k8s-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/healthcare-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/healthcare-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../healthcare-cnrm-cloud-google-com-v1alpha1

  packages/generated/healthcare-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/helm-cattle-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/helm-cattle-io-v1':
        specifier: workspace:*
        version: link:../helm-cattle-io-v1

  packages/generated/helm-cattle-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/helm-crossplane-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/helm-crossplane-io-v1alpha1':
        specifier: workspace:*
        version: link:../helm-crossplane-io-v1alpha1
      '@crds/helm-crossplane-io-v1beta1':
        specifier: workspace:*
        version: link:../helm-crossplane-io-v1beta1

  packages/generated/helm-crossplane-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/helm-crossplane-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/helm-m-crossplane-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/helm-m-crossplane-io-v1beta1':
        specifier: workspace:*
        version: link:../helm-m-crossplane-io-v1beta1

  packages/generated/helm-m-crossplane-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/helm-toolkit-fluxcd-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/helm-toolkit-fluxcd-io-v2':
        specifier: workspace:*
        version: link:../helm-toolkit-fluxcd-io-v2

  packages/generated/helm-toolkit-fluxcd-io-v2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/hive-openshift-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/hive-openshift-io-v1':
        specifier: workspace:*
        version: link:../hive-openshift-io-v1

  packages/generated/hive-openshift-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/hiveinternal-openshift-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/hiveinternal-openshift-io-v1alpha1':
        specifier: workspace:*
        version: link:../hiveinternal-openshift-io-v1alpha1

  packages/generated/hiveinternal-openshift-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/hnc-x-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/hnc-x-k8s-io-v1alpha2':
        specifier: workspace:*
        version: link:../hnc-x-k8s-io-v1alpha2

  packages/generated/hnc-x-k8s-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/http-keda-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/http-keda-sh-v1alpha1':
        specifier: workspace:*
        version: link:../http-keda-sh-v1alpha1
      '@crds/http-keda-sh-v1beta1':
        specifier: workspace:*
        version: link:../http-keda-sh-v1beta1

  packages/generated/http-keda-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/http-keda-sh-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/hypercomputecluster-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/hypercomputecluster-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../hypercomputecluster-cnrm-cloud-google-com-v1alpha1

  packages/generated/hypercomputecluster-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/iam-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/iam-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../iam-cnrm-cloud-google-com-v1alpha1
      '@crds/iam-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../iam-cnrm-cloud-google-com-v1beta1

  packages/generated/iam-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/iam-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/iam-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/iam-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../iam-services-k8s-aws-v1alpha1

  packages/generated/iam-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/iap-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/iap-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../iap-cnrm-cloud-google-com-v1alpha1
      '@crds/iap-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../iap-cnrm-cloud-google-com-v1beta1

  packages/generated/iap-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/iap-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/identityplatform-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/identityplatform-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../identityplatform-cnrm-cloud-google-com-v1alpha1
      '@crds/identityplatform-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../identityplatform-cnrm-cloud-google-com-v1beta1

  packages/generated/identityplatform-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/identityplatform-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/image-toolkit-fluxcd-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/image-toolkit-fluxcd-io-v1':
        specifier: workspace:*
        version: link:../image-toolkit-fluxcd-io-v1

  packages/generated/image-toolkit-fluxcd-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/inference-kubedl-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/inference-kubedl-io-v1alpha1':
        specifier: workspace:*
        version: link:../inference-kubedl-io-v1alpha1

  packages/generated/inference-kubedl-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/inference-networking-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/inference-networking-k8s-io-v1':
        specifier: workspace:*
        version: link:../inference-networking-k8s-io-v1

  packages/generated/inference-networking-k8s-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/inference-networking-x-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/inference-networking-x-k8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../inference-networking-x-k8s-io-v1alpha1

  packages/generated/inference-networking-x-k8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/infinispan-org:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/infinispan-org-v1':
        specifier: workspace:*
        version: link:../infinispan-org-v1
      '@crds/infinispan-org-v2alpha1':
        specifier: workspace:*
        version: link:../infinispan-org-v2alpha1

  packages/generated/infinispan-org-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/infinispan-org-v2alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/infra-contrib-fluxcd-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/infra-contrib-fluxcd-io-v1alpha1':
        specifier: workspace:*
        version: link:../infra-contrib-fluxcd-io-v1alpha1
      '@crds/infra-contrib-fluxcd-io-v1alpha2':
        specifier: workspace:*
        version: link:../infra-contrib-fluxcd-io-v1alpha2

  packages/generated/infra-contrib-fluxcd-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/infra-contrib-fluxcd-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/infrastructure-cluster-x-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/infrastructure-cluster-x-k8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../infrastructure-cluster-x-k8s-io-v1alpha1
      '@crds/infrastructure-cluster-x-k8s-io-v1beta1':
        specifier: workspace:*
        version: link:../infrastructure-cluster-x-k8s-io-v1beta1
      '@crds/infrastructure-cluster-x-k8s-io-v1beta2':
        specifier: workspace:*
        version: link:../infrastructure-cluster-x-k8s-io-v1beta2

  packages/generated/infrastructure-cluster-x-k8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/infrastructure-cluster-x-k8s-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/infrastructure-cluster-x-k8s-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/installation-mattermost-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/installation-mattermost-com-v1beta1':
        specifier: workspace:*
        version: link:../installation-mattermost-com-v1beta1

  packages/generated/installation-mattermost-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/integreatly-org:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/integreatly-org-v1alpha1':
        specifier: workspace:*
        version: link:../integreatly-org-v1alpha1

  packages/generated/integreatly-org-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/internal-kro-run:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/internal-kro-run-v1alpha1':
        specifier: workspace:*
        version: link:../internal-kro-run-v1alpha1

  packages/generated/internal-kro-run-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/internal-packaging-carvel-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/internal-packaging-carvel-dev-v1alpha1':
        specifier: workspace:*
        version: link:../internal-packaging-carvel-dev-v1alpha1

  packages/generated/internal-packaging-carvel-dev-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/ipam-cluster-x-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/ipam-cluster-x-k8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../ipam-cluster-x-k8s-io-v1alpha1
      '@crds/ipam-cluster-x-k8s-io-v1beta1':
        specifier: workspace:*
        version: link:../ipam-cluster-x-k8s-io-v1beta1
      '@crds/ipam-cluster-x-k8s-io-v1beta2':
        specifier: workspace:*
        version: link:../ipam-cluster-x-k8s-io-v1beta2

  packages/generated/ipam-cluster-x-k8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/ipam-cluster-x-k8s-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/ipam-cluster-x-k8s-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/isindir-github-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/isindir-github-com-v1alpha1':
        specifier: workspace:*
        version: link:../isindir-github-com-v1alpha1
      '@crds/isindir-github-com-v1alpha2':
        specifier: workspace:*
        version: link:../isindir-github-com-v1alpha2
      '@crds/isindir-github-com-v1alpha3':
        specifier: workspace:*
        version: link:../isindir-github-com-v1alpha3

  packages/generated/isindir-github-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/isindir-github-com-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/isindir-github-com-v1alpha3:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/jaegertracing-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/jaegertracing-io-v1':
        specifier: workspace:*
        version: link:../jaegertracing-io-v1

  packages/generated/jaegertracing-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/jetstream-nats-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/jetstream-nats-io-v1beta2':
        specifier: workspace:*
        version: link:../jetstream-nats-io-v1beta2

  packages/generated/jetstream-nats-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/jobset-x-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/jobset-x-k8s-io-v1alpha2':
        specifier: workspace:*
        version: link:../jobset-x-k8s-io-v1alpha2

  packages/generated/jobset-x-k8s-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/k0smotron-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/k0smotron-io-v1beta1':
        specifier: workspace:*
        version: link:../k0smotron-io-v1beta1
      '@crds/k0smotron-io-v1beta2':
        specifier: workspace:*
        version: link:../k0smotron-io-v1beta2

  packages/generated/k0smotron-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/k0smotron-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/k6-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/k6-io-v1alpha1':
        specifier: workspace:*
        version: link:../k6-io-v1alpha1

  packages/generated/k6-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/k8gb-absa-oss:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/k8gb-absa-oss-v1beta1':
        specifier: workspace:*
        version: link:../k8gb-absa-oss-v1beta1

  packages/generated/k8gb-absa-oss-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/k8gb-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/k8gb-io-v1beta1':
        specifier: workspace:*
        version: link:../k8gb-io-v1beta1

  packages/generated/k8gb-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/k8s-cni-cncf-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/k8s-cni-cncf-io-v1':
        specifier: workspace:*
        version: link:../k8s-cni-cncf-io-v1

  packages/generated/k8s-cni-cncf-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/k8s-keycloak-org:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/k8s-keycloak-org-v2alpha1':
        specifier: workspace:*
        version: link:../k8s-keycloak-org-v2alpha1

  packages/generated/k8s-keycloak-org-v2alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/k8s-mariadb-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/k8s-mariadb-com-v1alpha1':
        specifier: workspace:*
        version: link:../k8s-mariadb-com-v1alpha1

  packages/generated/k8s-mariadb-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/k8s-nginx-org:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/k8s-nginx-org-v1':
        specifier: workspace:*
        version: link:../k8s-nginx-org-v1

  packages/generated/k8s-nginx-org-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/k8ssandra-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/k8ssandra-io-v1alpha1':
        specifier: workspace:*
        version: link:../k8ssandra-io-v1alpha1

  packages/generated/k8ssandra-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/k8up-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/k8up-io-v1':
        specifier: workspace:*
        version: link:../k8up-io-v1

  packages/generated/k8up-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kafka-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kafka-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../kafka-services-k8s-aws-v1alpha1

  packages/generated/kafka-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kafka-strimzi-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kafka-strimzi-io-v1':
        specifier: workspace:*
        version: link:../kafka-strimzi-io-v1

  packages/generated/kafka-strimzi-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kamaji-clastix-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kamaji-clastix-io-v1alpha1':
        specifier: workspace:*
        version: link:../kamaji-clastix-io-v1alpha1

  packages/generated/kamaji-clastix-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kappctrl-k14s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kappctrl-k14s-io-v1alpha1':
        specifier: workspace:*
        version: link:../kappctrl-k14s-io-v1alpha1

  packages/generated/kappctrl-k14s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kargo-akuity-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kargo-akuity-io-v1alpha1':
        specifier: workspace:*
        version: link:../kargo-akuity-io-v1alpha1

  packages/generated/kargo-akuity-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/karpenter-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/karpenter-k8s-aws-v1':
        specifier: workspace:*
        version: link:../karpenter-k8s-aws-v1

  packages/generated/karpenter-k8s-aws-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/karpenter-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/karpenter-sh-v1':
        specifier: workspace:*
        version: link:../karpenter-sh-v1
      '@crds/karpenter-sh-v1alpha1':
        specifier: workspace:*
        version: link:../karpenter-sh-v1alpha1

  packages/generated/karpenter-sh-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/karpenter-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/keda-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/keda-sh-v1alpha1':
        specifier: workspace:*
        version: link:../keda-sh-v1alpha1

  packages/generated/keda-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kiali-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kiali-io-v1alpha1':
        specifier: workspace:*
        version: link:../kiali-io-v1alpha1

  packages/generated/kiali-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kibana-k8s-elastic-co:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kibana-k8s-elastic-co-v1':
        specifier: workspace:*
        version: link:../kibana-k8s-elastic-co-v1
      '@crds/kibana-k8s-elastic-co-v1beta1':
        specifier: workspace:*
        version: link:../kibana-k8s-elastic-co-v1beta1

  packages/generated/kibana-k8s-elastic-co-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kibana-k8s-elastic-co-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kinesis-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kinesis-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../kinesis-services-k8s-aws-v1alpha1

  packages/generated/kinesis-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kms-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kms-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../kms-cnrm-cloud-google-com-v1alpha1
      '@crds/kms-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../kms-cnrm-cloud-google-com-v1beta1

  packages/generated/kms-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kms-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kms-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kms-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../kms-services-k8s-aws-v1alpha1

  packages/generated/kms-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/konnect-konghq-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/konnect-konghq-com-v1alpha1':
        specifier: workspace:*
        version: link:../konnect-konghq-com-v1alpha1
      '@crds/konnect-konghq-com-v1alpha2':
        specifier: workspace:*
        version: link:../konnect-konghq-com-v1alpha2

  packages/generated/konnect-konghq-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/konnect-konghq-com-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kpack-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kpack-io-v1alpha1':
        specifier: workspace:*
        version: link:../kpack-io-v1alpha1
      '@crds/kpack-io-v1alpha2':
        specifier: workspace:*
        version: link:../kpack-io-v1alpha2

  packages/generated/kpack-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kpack-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kro-run:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kro-run-v1alpha1':
        specifier: workspace:*
        version: link:../kro-run-v1alpha1

  packages/generated/kro-run-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kuadrant-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kuadrant-io-v1':
        specifier: workspace:*
        version: link:../kuadrant-io-v1
      '@crds/kuadrant-io-v1alpha1':
        specifier: workspace:*
        version: link:../kuadrant-io-v1alpha1
      '@crds/kuadrant-io-v1beta1':
        specifier: workspace:*
        version: link:../kuadrant-io-v1beta1

  packages/generated/kuadrant-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kuadrant-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kuadrant-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kube-green-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kube-green-com-v1alpha1':
        specifier: workspace:*
        version: link:../kube-green-com-v1alpha1

  packages/generated/kube-green-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kubeovn-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kubeovn-io-v1':
        specifier: workspace:*
        version: link:../kubeovn-io-v1

  packages/generated/kubeovn-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kubernetes:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kubernetes-1-34:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kubernetes-1-35:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kubernetes-crossplane-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kubernetes-crossplane-io-v1alpha1':
        specifier: workspace:*
        version: link:../kubernetes-crossplane-io-v1alpha1
      '@crds/kubernetes-crossplane-io-v1alpha2':
        specifier: workspace:*
        version: link:../kubernetes-crossplane-io-v1alpha2

  packages/generated/kubernetes-crossplane-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kubernetes-crossplane-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kubernetes-m-crossplane-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kubernetes-m-crossplane-io-v1alpha1':
        specifier: workspace:*
        version: link:../kubernetes-m-crossplane-io-v1alpha1

  packages/generated/kubernetes-m-crossplane-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kueue-x-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kueue-x-k8s-io-v1beta1':
        specifier: workspace:*
        version: link:../kueue-x-k8s-io-v1beta1
      '@crds/kueue-x-k8s-io-v1beta2':
        specifier: workspace:*
        version: link:../kueue-x-k8s-io-v1beta2

  packages/generated/kueue-x-k8s-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kueue-x-k8s-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kuma-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kuma-io-v1alpha1':
        specifier: workspace:*
        version: link:../kuma-io-v1alpha1

  packages/generated/kuma-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kustomize-toolkit-fluxcd-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kustomize-toolkit-fluxcd-io-v1':
        specifier: workspace:*
        version: link:../kustomize-toolkit-fluxcd-io-v1

  packages/generated/kustomize-toolkit-fluxcd-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kyverno-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/kyverno-io-v1':
        specifier: workspace:*
        version: link:../kyverno-io-v1
      '@crds/kyverno-io-v2':
        specifier: workspace:*
        version: link:../kyverno-io-v2
      '@crds/kyverno-io-v2alpha1':
        specifier: workspace:*
        version: link:../kyverno-io-v2alpha1
      '@crds/kyverno-io-v2beta1':
        specifier: workspace:*
        version: link:../kyverno-io-v2beta1

  packages/generated/kyverno-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kyverno-io-v2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kyverno-io-v2alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/kyverno-io-v2beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/lambda-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/lambda-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../lambda-services-k8s-aws-v1alpha1

  packages/generated/lambda-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/leaderworkerset-x-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/leaderworkerset-x-k8s-io-v1':
        specifier: workspace:*
        version: link:../leaderworkerset-x-k8s-io-v1

  packages/generated/leaderworkerset-x-k8s-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/licensemanager-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/licensemanager-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../licensemanager-cnrm-cloud-google-com-v1alpha1

  packages/generated/licensemanager-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/litmuschaos-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/litmuschaos-io-v1alpha1':
        specifier: workspace:*
        version: link:../litmuschaos-io-v1alpha1

  packages/generated/litmuschaos-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/livestream-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/livestream-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../livestream-cnrm-cloud-google-com-v1alpha1

  packages/generated/livestream-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/logging-banzaicloud-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/logging-banzaicloud-io-v1alpha1':
        specifier: workspace:*
        version: link:../logging-banzaicloud-io-v1alpha1
      '@crds/logging-banzaicloud-io-v1beta1':
        specifier: workspace:*
        version: link:../logging-banzaicloud-io-v1beta1

  packages/generated/logging-banzaicloud-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/logging-banzaicloud-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/logging-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/logging-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../logging-cnrm-cloud-google-com-v1alpha1
      '@crds/logging-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../logging-cnrm-cloud-google-com-v1beta1

  packages/generated/logging-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/logging-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/logging-extensions-banzaicloud-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/logging-extensions-banzaicloud-io-v1alpha1':
        specifier: workspace:*
        version: link:../logging-extensions-banzaicloud-io-v1alpha1

  packages/generated/logging-extensions-banzaicloud-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/logstash-k8s-elastic-co:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/logstash-k8s-elastic-co-v1alpha1':
        specifier: workspace:*
        version: link:../logstash-k8s-elastic-co-v1alpha1

  packages/generated/logstash-k8s-elastic-co-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/longhorn-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/longhorn-io-v1beta2':
        specifier: workspace:*
        version: link:../longhorn-io-v1beta2

  packages/generated/longhorn-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/managedkafka-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/managedkafka-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../managedkafka-cnrm-cloud-google-com-v1alpha1
      '@crds/managedkafka-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../managedkafka-cnrm-cloud-google-com-v1beta1

  packages/generated/managedkafka-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/managedkafka-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/mapmanagement-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/mapmanagement-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../mapmanagement-cnrm-cloud-google-com-v1alpha1

  packages/generated/mapmanagement-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/maps-k8s-elastic-co:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/maps-k8s-elastic-co-v1alpha1':
        specifier: workspace:*
        version: link:../maps-k8s-elastic-co-v1alpha1

  packages/generated/maps-k8s-elastic-co-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/mattermost-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/mattermost-com-v1alpha1':
        specifier: workspace:*
        version: link:../mattermost-com-v1alpha1

  packages/generated/mattermost-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/medusa-k8ssandra-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/medusa-k8ssandra-io-v1alpha1':
        specifier: workspace:*
        version: link:../medusa-k8ssandra-io-v1alpha1

  packages/generated/medusa-k8ssandra-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/memcache-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/memcache-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../memcache-cnrm-cloud-google-com-v1beta1

  packages/generated/memcache-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/memorystore-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/memorystore-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../memorystore-cnrm-cloud-google-com-v1alpha1
      '@crds/memorystore-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../memorystore-cnrm-cloud-google-com-v1beta1

  packages/generated/memorystore-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/memorystore-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/messaging-knative-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/messaging-knative-dev-v1':
        specifier: workspace:*
        version: link:../messaging-knative-dev-v1

  packages/generated/messaging-knative-dev-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/metacontroller-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/metacontroller-k8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../metacontroller-k8s-io-v1alpha1

  packages/generated/metacontroller-k8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/metal3-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/metal3-io-v1alpha1':
        specifier: workspace:*
        version: link:../metal3-io-v1alpha1

  packages/generated/metal3-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/metallb-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/metallb-io-v1beta1':
        specifier: workspace:*
        version: link:../metallb-io-v1beta1
      '@crds/metallb-io-v1beta2':
        specifier: workspace:*
        version: link:../metallb-io-v1beta2

  packages/generated/metallb-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/metallb-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/metastore-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/metastore-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../metastore-cnrm-cloud-google-com-v1alpha1
      '@crds/metastore-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../metastore-cnrm-cloud-google-com-v1beta1

  packages/generated/metastore-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/metastore-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/migration-kcp-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/migration-kcp-io-v1alpha1':
        specifier: workspace:*
        version: link:../migration-kcp-io-v1alpha1

  packages/generated/migration-kcp-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/migrationcenter-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/migrationcenter-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../migrationcenter-cnrm-cloud-google-com-v1alpha1

  packages/generated/migrationcenter-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/milvus-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/milvus-io-v1alpha1':
        specifier: workspace:*
        version: link:../milvus-io-v1alpha1
      '@crds/milvus-io-v1beta1':
        specifier: workspace:*
        version: link:../milvus-io-v1beta1

  packages/generated/milvus-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/milvus-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/minio-min-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/minio-min-io-v2':
        specifier: workspace:*
        version: link:../minio-min-io-v2

  packages/generated/minio-min-io-v2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/mlengine-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/mlengine-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../mlengine-cnrm-cloud-google-com-v1alpha1

  packages/generated/mlengine-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/model-kubedl-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/model-kubedl-io-v1alpha1':
        specifier: workspace:*
        version: link:../model-kubedl-io-v1alpha1

  packages/generated/model-kubedl-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/modelarmor-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/modelarmor-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../modelarmor-cnrm-cloud-google-com-v1alpha1

  packages/generated/modelarmor-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/mongodbcommunity-mongodb-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/mongodbcommunity-mongodb-com-v1':
        specifier: workspace:*
        version: link:../mongodbcommunity-mongodb-com-v1

  packages/generated/mongodbcommunity-mongodb-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/monitoring-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/monitoring-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../monitoring-cnrm-cloud-google-com-v1beta1

  packages/generated/monitoring-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/monitoring-coreos-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/monitoring-coreos-com-v1':
        specifier: workspace:*
        version: link:../monitoring-coreos-com-v1
      '@crds/monitoring-coreos-com-v1alpha1':
        specifier: workspace:*
        version: link:../monitoring-coreos-com-v1alpha1
      '@crds/monitoring-coreos-com-v1beta1':
        specifier: workspace:*
        version: link:../monitoring-coreos-com-v1beta1

  packages/generated/monitoring-coreos-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/monitoring-coreos-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/monitoring-coreos-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/multicluster-agones-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/multicluster-agones-dev-v1':
        specifier: workspace:*
        version: link:../multicluster-agones-dev-v1

  packages/generated/multicluster-agones-dev-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/multicluster-x-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/multicluster-x-k8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../multicluster-x-k8s-io-v1alpha1
      '@crds/multicluster-x-k8s-io-v1beta1':
        specifier: workspace:*
        version: link:../multicluster-x-k8s-io-v1beta1

  packages/generated/multicluster-x-k8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/multicluster-x-k8s-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/mutations-gatekeeper-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/mutations-gatekeeper-sh-v1':
        specifier: workspace:*
        version: link:../mutations-gatekeeper-sh-v1
      '@crds/mutations-gatekeeper-sh-v1alpha1':
        specifier: workspace:*
        version: link:../mutations-gatekeeper-sh-v1alpha1
      '@crds/mutations-gatekeeper-sh-v1beta1':
        specifier: workspace:*
        version: link:../mutations-gatekeeper-sh-v1beta1

  packages/generated/mutations-gatekeeper-sh-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/mutations-gatekeeper-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/mutations-gatekeeper-sh-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/netapp-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/netapp-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../netapp-cnrm-cloud-google-com-v1alpha1

  packages/generated/netapp-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/networkconnectivity-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/networkconnectivity-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../networkconnectivity-cnrm-cloud-google-com-v1alpha1
      '@crds/networkconnectivity-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../networkconnectivity-cnrm-cloud-google-com-v1beta1

  packages/generated/networkconnectivity-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/networkconnectivity-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/networking-gke-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/networking-gke-io-v1':
        specifier: workspace:*
        version: link:../networking-gke-io-v1

  packages/generated/networking-gke-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/networking-istio-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/networking-istio-io-v1':
        specifier: workspace:*
        version: link:../networking-istio-io-v1
      '@crds/networking-istio-io-v1alpha3':
        specifier: workspace:*
        version: link:../networking-istio-io-v1alpha3
      '@crds/networking-istio-io-v1beta1':
        specifier: workspace:*
        version: link:../networking-istio-io-v1beta1

  packages/generated/networking-istio-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/networking-istio-io-v1alpha3:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/networking-istio-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/networking-karmada-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/networking-karmada-io-v1alpha1':
        specifier: workspace:*
        version: link:../networking-karmada-io-v1alpha1

  packages/generated/networking-karmada-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/networkmanagement-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/networkmanagement-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../networkmanagement-cnrm-cloud-google-com-v1alpha1

  packages/generated/networkmanagement-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/networksecurity-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/networksecurity-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../networksecurity-cnrm-cloud-google-com-v1alpha1
      '@crds/networksecurity-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../networksecurity-cnrm-cloud-google-com-v1beta1

  packages/generated/networksecurity-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/networksecurity-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/networkservices-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/networkservices-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../networkservices-cnrm-cloud-google-com-v1alpha1
      '@crds/networkservices-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../networkservices-cnrm-cloud-google-com-v1beta1

  packages/generated/networkservices-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/networkservices-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/nfd-k8s-sigs-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/nfd-k8s-sigs-io-v1alpha1':
        specifier: workspace:*
        version: link:../nfd-k8s-sigs-io-v1alpha1

  packages/generated/nfd-k8s-sigs-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/nmstate-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/nmstate-io-v1':
        specifier: workspace:*
        version: link:../nmstate-io-v1
      '@crds/nmstate-io-v1beta1':
        specifier: workspace:*
        version: link:../nmstate-io-v1beta1

  packages/generated/nmstate-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/nmstate-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/nodeinfo-volcano-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/nodeinfo-volcano-sh-v1alpha1':
        specifier: workspace:*
        version: link:../nodeinfo-volcano-sh-v1alpha1

  packages/generated/nodeinfo-volcano-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/notebook-kubedl-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/notebook-kubedl-io-v1alpha1':
        specifier: workspace:*
        version: link:../notebook-kubedl-io-v1alpha1

  packages/generated/notebook-kubedl-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/notebooks-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/notebooks-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../notebooks-cnrm-cloud-google-com-v1alpha1
      '@crds/notebooks-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../notebooks-cnrm-cloud-google-com-v1beta1

  packages/generated/notebooks-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/notebooks-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/notification-toolkit-fluxcd-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/notification-toolkit-fluxcd-io-v1':
        specifier: workspace:*
        version: link:../notification-toolkit-fluxcd-io-v1
      '@crds/notification-toolkit-fluxcd-io-v1beta3':
        specifier: workspace:*
        version: link:../notification-toolkit-fluxcd-io-v1beta3

  packages/generated/notification-toolkit-fluxcd-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/notification-toolkit-fluxcd-io-v1beta3:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/nvidia-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/nvidia-com-v1':
        specifier: workspace:*
        version: link:../nvidia-com-v1
      '@crds/nvidia-com-v1alpha1':
        specifier: workspace:*
        version: link:../nvidia-com-v1alpha1

  packages/generated/nvidia-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/nvidia-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/objectbucket-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/objectbucket-io-v1alpha1':
        specifier: workspace:*
        version: link:../objectbucket-io-v1alpha1

  packages/generated/objectbucket-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/onepassword-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/onepassword-com-v1':
        specifier: workspace:*
        version: link:../onepassword-com-v1

  packages/generated/onepassword-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/opensearch-opster-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/opensearch-opster-io-v1':
        specifier: workspace:*
        version: link:../opensearch-opster-io-v1

  packages/generated/opensearch-opster-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/opentelemetry-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/opentelemetry-io-v1alpha1':
        specifier: workspace:*
        version: link:../opentelemetry-io-v1alpha1
      '@crds/opentelemetry-io-v1beta1':
        specifier: workspace:*
        version: link:../opentelemetry-io-v1beta1

  packages/generated/opentelemetry-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/opentelemetry-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operations-kubeblocks-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/operations-kubeblocks-io-v1alpha1':
        specifier: workspace:*
        version: link:../operations-kubeblocks-io-v1alpha1

  packages/generated/operations-kubeblocks-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operations-kubeedge-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/operations-kubeedge-io-v1alpha1':
        specifier: workspace:*
        version: link:../operations-kubeedge-io-v1alpha1
      '@crds/operations-kubeedge-io-v1alpha2':
        specifier: workspace:*
        version: link:../operations-kubeedge-io-v1alpha2

  packages/generated/operations-kubeedge-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operations-kubeedge-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operator-cluster-x-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/operator-cluster-x-k8s-io-v1alpha2':
        specifier: workspace:*
        version: link:../operator-cluster-x-k8s-io-v1alpha2

  packages/generated/operator-cluster-x-k8s-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operator-karmada-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/operator-karmada-io-v1alpha1':
        specifier: workspace:*
        version: link:../operator-karmada-io-v1alpha1

  packages/generated/operator-karmada-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operator-knative-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/operator-knative-dev-v1beta1':
        specifier: workspace:*
        version: link:../operator-knative-dev-v1beta1

  packages/generated/operator-knative-dev-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operator-open-cluster-management-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/operator-open-cluster-management-io-v1':
        specifier: workspace:*
        version: link:../operator-open-cluster-management-io-v1

  packages/generated/operator-open-cluster-management-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operator-openshift-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/operator-openshift-io-v1':
        specifier: workspace:*
        version: link:../operator-openshift-io-v1

  packages/generated/operator-openshift-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operator-tekton-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/operator-tekton-dev-v1alpha1':
        specifier: workspace:*
        version: link:../operator-tekton-dev-v1alpha1

  packages/generated/operator-tekton-dev-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operator-tigera-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/operator-tigera-io-v1':
        specifier: workspace:*
        version: link:../operator-tigera-io-v1

  packages/generated/operator-tigera-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operator-victoriametrics-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/operator-victoriametrics-com-v1':
        specifier: workspace:*
        version: link:../operator-victoriametrics-com-v1
      '@crds/operator-victoriametrics-com-v1alpha1':
        specifier: workspace:*
        version: link:../operator-victoriametrics-com-v1alpha1
      '@crds/operator-victoriametrics-com-v1beta1':
        specifier: workspace:*
        version: link:../operator-victoriametrics-com-v1beta1

  packages/generated/operator-victoriametrics-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operator-victoriametrics-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operator-victoriametrics-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operators-coreos-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/operators-coreos-com-v1':
        specifier: workspace:*
        version: link:../operators-coreos-com-v1
      '@crds/operators-coreos-com-v1alpha1':
        specifier: workspace:*
        version: link:../operators-coreos-com-v1alpha1
      '@crds/operators-coreos-com-v1alpha2':
        specifier: workspace:*
        version: link:../operators-coreos-com-v1alpha2
      '@crds/operators-coreos-com-v2':
        specifier: workspace:*
        version: link:../operators-coreos-com-v2

  packages/generated/operators-coreos-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operators-coreos-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operators-coreos-com-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/operators-coreos-com-v2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/ops-crossplane-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/ops-crossplane-io-v1alpha1':
        specifier: workspace:*
        version: link:../ops-crossplane-io-v1alpha1

  packages/generated/ops-crossplane-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/orgpolicy-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/orgpolicy-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../orgpolicy-cnrm-cloud-google-com-v1alpha1
      '@crds/orgpolicy-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../orgpolicy-cnrm-cloud-google-com-v1beta1

  packages/generated/orgpolicy-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/orgpolicy-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/osconfig-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/osconfig-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../osconfig-cnrm-cloud-google-com-v1alpha1
      '@crds/osconfig-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../osconfig-cnrm-cloud-google-com-v1beta1

  packages/generated/osconfig-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/osconfig-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/oslogin-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/oslogin-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../oslogin-cnrm-cloud-google-com-v1alpha1

  packages/generated/oslogin-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/packageregistry-k8s-elastic-co:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/packageregistry-k8s-elastic-co-v1alpha1':
        specifier: workspace:*
        version: link:../packageregistry-k8s-elastic-co-v1alpha1

  packages/generated/packageregistry-k8s-elastic-co-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/packaging-carvel-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/packaging-carvel-dev-v1alpha1':
        specifier: workspace:*
        version: link:../packaging-carvel-dev-v1alpha1

  packages/generated/packaging-carvel-dev-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/parametermanager-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/parametermanager-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../parametermanager-cnrm-cloud-google-com-v1alpha1

  packages/generated/parametermanager-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/parameters-kubeblocks-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/parameters-kubeblocks-io-v1alpha1':
        specifier: workspace:*
        version: link:../parameters-kubeblocks-io-v1alpha1

  packages/generated/parameters-kubeblocks-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/perses-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/perses-dev-v1alpha1':
        specifier: workspace:*
        version: link:../perses-dev-v1alpha1
      '@crds/perses-dev-v1alpha2':
        specifier: workspace:*
        version: link:../perses-dev-v1alpha2

  packages/generated/perses-dev-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/perses-dev-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/pgv2-percona-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/pgv2-percona-com-v2':
        specifier: workspace:*
        version: link:../pgv2-percona-com-v2

  packages/generated/pgv2-percona-com-v2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/piraeus-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/piraeus-io-v1':
        specifier: workspace:*
        version: link:../piraeus-io-v1

  packages/generated/piraeus-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/pkg-crossplane-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/pkg-crossplane-io-v1':
        specifier: workspace:*
        version: link:../pkg-crossplane-io-v1
      '@crds/pkg-crossplane-io-v1beta1':
        specifier: workspace:*
        version: link:../pkg-crossplane-io-v1beta1

  packages/generated/pkg-crossplane-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/pkg-crossplane-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/planetscale-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/planetscale-com-v2':
        specifier: workspace:*
        version: link:../planetscale-com-v2

  packages/generated/planetscale-com-v2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/policies-kubewarden-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/policies-kubewarden-io-v1':
        specifier: workspace:*
        version: link:../policies-kubewarden-io-v1
      '@crds/policies-kubewarden-io-v1alpha2':
        specifier: workspace:*
        version: link:../policies-kubewarden-io-v1alpha2

  packages/generated/policies-kubewarden-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/policies-kubewarden-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/policies-kyverno-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/policies-kyverno-io-v1':
        specifier: workspace:*
        version: link:../policies-kyverno-io-v1
      '@crds/policies-kyverno-io-v1alpha1':
        specifier: workspace:*
        version: link:../policies-kyverno-io-v1alpha1
      '@crds/policies-kyverno-io-v1beta1':
        specifier: workspace:*
        version: link:../policies-kyverno-io-v1beta1

  packages/generated/policies-kyverno-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/policies-kyverno-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/policies-kyverno-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/policy-karmada-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/policy-karmada-io-v1alpha1':
        specifier: workspace:*
        version: link:../policy-karmada-io-v1alpha1

  packages/generated/policy-karmada-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/policy-kruise-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/policy-kruise-io-v1alpha1':
        specifier: workspace:*
        version: link:../policy-kruise-io-v1alpha1

  packages/generated/policy-kruise-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/policy-kubeedge-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/policy-kubeedge-io-v1alpha1':
        specifier: workspace:*
        version: link:../policy-kubeedge-io-v1alpha1

  packages/generated/policy-kubeedge-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/policy-networking-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/policy-networking-k8s-io-v1alpha2':
        specifier: workspace:*
        version: link:../policy-networking-k8s-io-v1alpha2

  packages/generated/policy-networking-k8s-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/policy-sigstore-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/policy-sigstore-dev-v1alpha1':
        specifier: workspace:*
        version: link:../policy-sigstore-dev-v1alpha1
      '@crds/policy-sigstore-dev-v1beta1':
        specifier: workspace:*
        version: link:../policy-sigstore-dev-v1beta1

  packages/generated/policy-sigstore-dev-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/policy-sigstore-dev-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/postgres-operator-crunchydata-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/postgres-operator-crunchydata-com-v1':
        specifier: workspace:*
        version: link:../postgres-operator-crunchydata-com-v1
      '@crds/postgres-operator-crunchydata-com-v1beta1':
        specifier: workspace:*
        version: link:../postgres-operator-crunchydata-com-v1beta1

  packages/generated/postgres-operator-crunchydata-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/postgres-operator-crunchydata-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/postgresql-cnpg-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/postgresql-cnpg-io-v1':
        specifier: workspace:*
        version: link:../postgresql-cnpg-io-v1

  packages/generated/postgresql-cnpg-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/privateca-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/privateca-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../privateca-cnrm-cloud-google-com-v1beta1

  packages/generated/privateca-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/privilegedaccessmanager-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/privilegedaccessmanager-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../privilegedaccessmanager-cnrm-cloud-google-com-v1alpha1
      '@crds/privilegedaccessmanager-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../privilegedaccessmanager-cnrm-cloud-google-com-v1beta1

  packages/generated/privilegedaccessmanager-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/privilegedaccessmanager-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/projectcalico-org:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/projectcalico-org-v3':
        specifier: workspace:*
        version: link:../projectcalico-org-v3

  packages/generated/projectcalico-org-v3:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/projectcontour-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/projectcontour-io-v1':
        specifier: workspace:*
        version: link:../projectcontour-io-v1
      '@crds/projectcontour-io-v1alpha1':
        specifier: workspace:*
        version: link:../projectcontour-io-v1alpha1

  packages/generated/projectcontour-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/projectcontour-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/protection-crossplane-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/protection-crossplane-io-v1beta1':
        specifier: workspace:*
        version: link:../protection-crossplane-io-v1beta1

  packages/generated/protection-crossplane-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/psmdb-percona-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/psmdb-percona-com-v1':
        specifier: workspace:*
        version: link:../psmdb-percona-com-v1

  packages/generated/psmdb-percona-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/pubsub-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/pubsub-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../pubsub-cnrm-cloud-google-com-v1alpha1
      '@crds/pubsub-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../pubsub-cnrm-cloud-google-com-v1beta1

  packages/generated/pubsub-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/pubsub-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/pubsublite-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/pubsublite-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../pubsublite-cnrm-cloud-google-com-v1alpha1
      '@crds/pubsublite-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../pubsublite-cnrm-cloud-google-com-v1beta1

  packages/generated/pubsublite-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/pubsublite-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/pulumi-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/pulumi-com-v1':
        specifier: workspace:*
        version: link:../pulumi-com-v1
      '@crds/pulumi-com-v1alpha1':
        specifier: workspace:*
        version: link:../pulumi-com-v1alpha1

  packages/generated/pulumi-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/pulumi-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/pxc-percona-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/pxc-percona-com-v1':
        specifier: workspace:*
        version: link:../pxc-percona-com-v1

  packages/generated/pxc-percona-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/quota-koordinator-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/quota-koordinator-sh-v1alpha1':
        specifier: workspace:*
        version: link:../quota-koordinator-sh-v1alpha1

  packages/generated/quota-koordinator-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/quota-openshift-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/quota-openshift-io-v1':
        specifier: workspace:*
        version: link:../quota-openshift-io-v1

  packages/generated/quota-openshift-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/rabbitmq-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/rabbitmq-com-v1alpha1':
        specifier: workspace:*
        version: link:../rabbitmq-com-v1alpha1
      '@crds/rabbitmq-com-v1beta1':
        specifier: workspace:*
        version: link:../rabbitmq-com-v1beta1

  packages/generated/rabbitmq-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/rabbitmq-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/rapidmigrationassessment-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/rapidmigrationassessment-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../rapidmigrationassessment-cnrm-cloud-google-com-v1alpha1

  packages/generated/rapidmigrationassessment-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/ray-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/ray-io-v1':
        specifier: workspace:*
        version: link:../ray-io-v1
      '@crds/ray-io-v1alpha1':
        specifier: workspace:*
        version: link:../ray-io-v1alpha1

  packages/generated/ray-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/ray-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/rbac-authorization-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/rbac-authorization-k8s-io-v1':
        specifier: workspace:*
        version: link:../rbac-authorization-k8s-io-v1

  packages/generated/rbac-authorization-k8s-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/rbacmanager-reactiveops-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/rbacmanager-reactiveops-io-v1beta1':
        specifier: workspace:*
        version: link:../rbacmanager-reactiveops-io-v1beta1

  packages/generated/rbacmanager-reactiveops-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/rds-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/rds-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../rds-services-k8s-aws-v1alpha1

  packages/generated/rds-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/reaper-k8ssandra-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/reaper-k8ssandra-io-v1alpha1':
        specifier: workspace:*
        version: link:../reaper-k8ssandra-io-v1alpha1

  packages/generated/reaper-k8ssandra-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/recaptchaenterprise-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/recaptchaenterprise-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../recaptchaenterprise-cnrm-cloud-google-com-v1alpha1
      '@crds/recaptchaenterprise-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../recaptchaenterprise-cnrm-cloud-google-com-v1beta1

  packages/generated/recaptchaenterprise-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/recaptchaenterprise-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/redhatcop-redhat-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/redhatcop-redhat-io-v1alpha1':
        specifier: workspace:*
        version: link:../redhatcop-redhat-io-v1alpha1

  packages/generated/redhatcop-redhat-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/redis-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/redis-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../redis-cnrm-cloud-google-com-v1alpha1
      '@crds/redis-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../redis-cnrm-cloud-google-com-v1beta1

  packages/generated/redis-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/redis-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/redis-redis-opstreelabs-in:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/redis-redis-opstreelabs-in-v1beta2':
        specifier: workspace:*
        version: link:../redis-redis-opstreelabs-in-v1beta2

  packages/generated/redis-redis-opstreelabs-in-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/reliablesyncs-kubeedge-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/reliablesyncs-kubeedge-io-v1alpha1':
        specifier: workspace:*
        version: link:../reliablesyncs-kubeedge-io-v1alpha1

  packages/generated/reliablesyncs-kubeedge-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/remediation-medik8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/remediation-medik8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../remediation-medik8s-io-v1alpha1

  packages/generated/remediation-medik8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/remedy-karmada-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/remedy-karmada-io-v1alpha1':
        specifier: workspace:*
        version: link:../remedy-karmada-io-v1alpha1

  packages/generated/remedy-karmada-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/replication-k8ssandra-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/replication-k8ssandra-io-v1alpha1':
        specifier: workspace:*
        version: link:../replication-k8ssandra-io-v1alpha1

  packages/generated/replication-k8ssandra-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/reports-kyverno-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/reports-kyverno-io-v1':
        specifier: workspace:*
        version: link:../reports-kyverno-io-v1

  packages/generated/reports-kyverno-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/resolution-tekton-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/resolution-tekton-dev-v1alpha1':
        specifier: workspace:*
        version: link:../resolution-tekton-dev-v1alpha1
      '@crds/resolution-tekton-dev-v1beta1':
        specifier: workspace:*
        version: link:../resolution-tekton-dev-v1beta1

  packages/generated/resolution-tekton-dev-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/resolution-tekton-dev-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/resource-streamnative-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/resource-streamnative-io-v1alpha1':
        specifier: workspace:*
        version: link:../resource-streamnative-io-v1alpha1

  packages/generated/resource-streamnative-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/resourcemanager-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/resourcemanager-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../resourcemanager-cnrm-cloud-google-com-v1beta1

  packages/generated/resourcemanager-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/route-openshift-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/route-openshift-io-v1':
        specifier: workspace:*
        version: link:../route-openshift-io-v1

  packages/generated/route-openshift-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/route53-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/route53-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../route53-services-k8s-aws-v1alpha1

  packages/generated/route53-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/rules-kubeedge-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/rules-kubeedge-io-v1':
        specifier: workspace:*
        version: link:../rules-kubeedge-io-v1

  packages/generated/rules-kubeedge-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/run-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/run-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../run-cnrm-cloud-google-com-v1alpha1
      '@crds/run-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../run-cnrm-cloud-google-com-v1beta1

  packages/generated/run-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/run-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/runtime-cluster-x-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/runtime-cluster-x-k8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../runtime-cluster-x-k8s-io-v1alpha1
      '@crds/runtime-cluster-x-k8s-io-v1beta2':
        specifier: workspace:*
        version: link:../runtime-cluster-x-k8s-io-v1beta2

  packages/generated/runtime-cluster-x-k8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/runtime-cluster-x-k8s-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/s3-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/s3-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../s3-services-k8s-aws-v1alpha1

  packages/generated/s3-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/saasservicemgmt-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/saasservicemgmt-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../saasservicemgmt-cnrm-cloud-google-com-v1alpha1

  packages/generated/saasservicemgmt-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sagemaker-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/sagemaker-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../sagemaker-services-k8s-aws-v1alpha1

  packages/generated/sagemaker-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/scheduling-koordinator-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/scheduling-koordinator-sh-v1alpha1':
        specifier: workspace:*
        version: link:../scheduling-koordinator-sh-v1alpha1

  packages/generated/scheduling-koordinator-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/scheduling-sigs-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/scheduling-sigs-k8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../scheduling-sigs-k8s-io-v1alpha1

  packages/generated/scheduling-sigs-k8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/scheduling-volcano-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/scheduling-volcano-sh-v1beta1':
        specifier: workspace:*
        version: link:../scheduling-volcano-sh-v1beta1

  packages/generated/scheduling-volcano-sh-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/scheduling-x-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/scheduling-x-k8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../scheduling-x-k8s-io-v1alpha1

  packages/generated/scheduling-x-k8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/schemas-schemahero-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/schemas-schemahero-io-v1alpha4':
        specifier: workspace:*
        version: link:../schemas-schemahero-io-v1alpha4

  packages/generated/schemas-schemahero-io-v1alpha4:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/scylla-scylladb-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/scylla-scylladb-com-v1':
        specifier: workspace:*
        version: link:../scylla-scylladb-com-v1
      '@crds/scylla-scylladb-com-v1alpha1':
        specifier: workspace:*
        version: link:../scylla-scylladb-com-v1alpha1

  packages/generated/scylla-scylladb-com-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/scylla-scylladb-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/secretmanager-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/secretmanager-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../secretmanager-cnrm-cloud-google-com-v1beta1

  packages/generated/secretmanager-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/secrets-doppler-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/secrets-doppler-com-v1alpha1':
        specifier: workspace:*
        version: link:../secrets-doppler-com-v1alpha1

  packages/generated/secrets-doppler-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/secrets-hashicorp-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/secrets-hashicorp-com-v1beta1':
        specifier: workspace:*
        version: link:../secrets-hashicorp-com-v1beta1

  packages/generated/secrets-hashicorp-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/secrets-store-csi-x-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/secrets-store-csi-x-k8s-io-v1':
        specifier: workspace:*
        version: link:../secrets-store-csi-x-k8s-io-v1
      '@crds/secrets-store-csi-x-k8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../secrets-store-csi-x-k8s-io-v1alpha1

  packages/generated/secrets-store-csi-x-k8s-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/secrets-store-csi-x-k8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/secretsmanager-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/secretsmanager-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../secretsmanager-services-k8s-aws-v1alpha1

  packages/generated/secretsmanager-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/securesourcemanager-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/securesourcemanager-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../securesourcemanager-cnrm-cloud-google-com-v1alpha1
      '@crds/securesourcemanager-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../securesourcemanager-cnrm-cloud-google-com-v1beta1

  packages/generated/securesourcemanager-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/securesourcemanager-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/security-istio-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/security-istio-io-v1':
        specifier: workspace:*
        version: link:../security-istio-io-v1
      '@crds/security-istio-io-v1beta1':
        specifier: workspace:*
        version: link:../security-istio-io-v1beta1

  packages/generated/security-istio-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/security-istio-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/security-openshift-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/security-openshift-io-v1':
        specifier: workspace:*
        version: link:../security-openshift-io-v1

  packages/generated/security-openshift-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/security-profiles-operator-x-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/security-profiles-operator-x-k8s-io-v1':
        specifier: workspace:*
        version: link:../security-profiles-operator-x-k8s-io-v1
      '@crds/security-profiles-operator-x-k8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../security-profiles-operator-x-k8s-io-v1alpha1
      '@crds/security-profiles-operator-x-k8s-io-v1alpha2':
        specifier: workspace:*
        version: link:../security-profiles-operator-x-k8s-io-v1alpha2
      '@crds/security-profiles-operator-x-k8s-io-v1beta1':
        specifier: workspace:*
        version: link:../security-profiles-operator-x-k8s-io-v1beta1

  packages/generated/security-profiles-operator-x-k8s-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/security-profiles-operator-x-k8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/security-profiles-operator-x-k8s-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/security-profiles-operator-x-k8s-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/securitycenter-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/securitycenter-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../securitycenter-cnrm-cloud-google-com-v1alpha1

  packages/generated/securitycenter-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/securitycentermanagement-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/securitycentermanagement-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../securitycentermanagement-cnrm-cloud-google-com-v1alpha1

  packages/generated/securitycentermanagement-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/servicedirectory-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/servicedirectory-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../servicedirectory-cnrm-cloud-google-com-v1beta1

  packages/generated/servicedirectory-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/servicenetworking-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/servicenetworking-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../servicenetworking-cnrm-cloud-google-com-v1alpha1
      '@crds/servicenetworking-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../servicenetworking-cnrm-cloud-google-com-v1beta1

  packages/generated/servicenetworking-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/servicenetworking-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../services-k8s-aws-v1alpha1

  packages/generated/services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/serviceusage-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/serviceusage-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../serviceusage-cnrm-cloud-google-com-v1alpha1
      '@crds/serviceusage-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../serviceusage-cnrm-cloud-google-com-v1beta1

  packages/generated/serviceusage-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/serviceusage-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/serving-knative-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/serving-knative-dev-v1':
        specifier: workspace:*
        version: link:../serving-knative-dev-v1
      '@crds/serving-knative-dev-v1beta1':
        specifier: workspace:*
        version: link:../serving-knative-dev-v1beta1

  packages/generated/serving-knative-dev-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/serving-knative-dev-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/serving-kserve-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/serving-kserve-io-v1alpha1':
        specifier: workspace:*
        version: link:../serving-kserve-io-v1alpha1
      '@crds/serving-kserve-io-v1alpha2':
        specifier: workspace:*
        version: link:../serving-kserve-io-v1alpha2
      '@crds/serving-kserve-io-v1beta1':
        specifier: workspace:*
        version: link:../serving-kserve-io-v1beta1

  packages/generated/serving-kserve-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/serving-kserve-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/serving-kserve-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/serving-kubedl-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/serving-kubedl-io-v1alpha1':
        specifier: workspace:*
        version: link:../serving-kubedl-io-v1alpha1

  packages/generated/serving-kubedl-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sfn-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/sfn-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../sfn-services-k8s-aws-v1alpha1

  packages/generated/sfn-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/shard-volcano-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/shard-volcano-sh-v1alpha1':
        specifier: workspace:*
        version: link:../shard-volcano-sh-v1alpha1

  packages/generated/shard-volcano-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/shipwright-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/shipwright-io-v1alpha1':
        specifier: workspace:*
        version: link:../shipwright-io-v1alpha1
      '@crds/shipwright-io-v1beta1':
        specifier: workspace:*
        version: link:../shipwright-io-v1beta1

  packages/generated/shipwright-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/shipwright-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sinks-knative-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/sinks-knative-dev-v1alpha1':
        specifier: workspace:*
        version: link:../sinks-knative-dev-v1alpha1

  packages/generated/sinks-knative-dev-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/slo-koordinator-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/slo-koordinator-sh-v1alpha1':
        specifier: workspace:*
        version: link:../slo-koordinator-sh-v1alpha1

  packages/generated/slo-koordinator-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sloth-slok-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/sloth-slok-dev-v1':
        specifier: workspace:*
        version: link:../sloth-slok-dev-v1

  packages/generated/sloth-slok-dev-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/snapshot-storage-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/snapshot-storage-k8s-io-v1':
        specifier: workspace:*
        version: link:../snapshot-storage-k8s-io-v1

  packages/generated/snapshot-storage-k8s-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sns-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/sns-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../sns-services-k8s-aws-v1alpha1

  packages/generated/sns-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/source-toolkit-fluxcd-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/source-toolkit-fluxcd-io-v1':
        specifier: workspace:*
        version: link:../source-toolkit-fluxcd-io-v1

  packages/generated/source-toolkit-fluxcd-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sourcerepo-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/sourcerepo-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../sourcerepo-cnrm-cloud-google-com-v1beta1

  packages/generated/sourcerepo-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sources-knative-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/sources-knative-dev-v1':
        specifier: workspace:*
        version: link:../sources-knative-dev-v1
      '@crds/sources-knative-dev-v1alpha1':
        specifier: workspace:*
        version: link:../sources-knative-dev-v1alpha1
      '@crds/sources-knative-dev-v1beta2':
        specifier: workspace:*
        version: link:../sources-knative-dev-v1beta2

  packages/generated/sources-knative-dev-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sources-knative-dev-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sources-knative-dev-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/spanner-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/spanner-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../spanner-cnrm-cloud-google-com-v1alpha1
      '@crds/spanner-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../spanner-cnrm-cloud-google-com-v1beta1

  packages/generated/spanner-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/spanner-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sparkoperator-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/sparkoperator-k8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../sparkoperator-k8s-io-v1alpha1
      '@crds/sparkoperator-k8s-io-v1beta2':
        specifier: workspace:*
        version: link:../sparkoperator-k8s-io-v1beta2

  packages/generated/sparkoperator-k8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sparkoperator-k8s-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/specs-smi-spec-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/specs-smi-spec-io-v1alpha4':
        specifier: workspace:*
        version: link:../specs-smi-spec-io-v1alpha4

  packages/generated/specs-smi-spec-io-v1alpha4:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/speech-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/speech-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../speech-cnrm-cloud-google-com-v1alpha1
      '@crds/speech-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../speech-cnrm-cloud-google-com-v1beta1

  packages/generated/speech-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/speech-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/spire-spiffe-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/spire-spiffe-io-v1alpha1':
        specifier: workspace:*
        version: link:../spire-spiffe-io-v1alpha1

  packages/generated/spire-spiffe-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/split-smi-spec-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/split-smi-spec-io-v1alpha4':
        specifier: workspace:*
        version: link:../split-smi-spec-io-v1alpha4

  packages/generated/split-smi-spec-io-v1alpha4:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sql-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/sql-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../sql-cnrm-cloud-google-com-v1beta1

  packages/generated/sql-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sqladmin-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/sqladmin-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../sqladmin-cnrm-cloud-google-com-v1alpha1

  packages/generated/sqladmin-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sqs-services-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/sqs-services-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../sqs-services-k8s-aws-v1alpha1

  packages/generated/sqs-services-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sriovnetwork-openshift-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/sriovnetwork-openshift-io-v1':
        specifier: workspace:*
        version: link:../sriovnetwork-openshift-io-v1

  packages/generated/sriovnetwork-openshift-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/stackconfigpolicy-k8s-elastic-co:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/stackconfigpolicy-k8s-elastic-co-v1alpha1':
        specifier: workspace:*
        version: link:../stackconfigpolicy-k8s-elastic-co-v1alpha1

  packages/generated/stackconfigpolicy-k8s-elastic-co-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/stargate-k8ssandra-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/stargate-k8ssandra-io-v1alpha1':
        specifier: workspace:*
        version: link:../stargate-k8ssandra-io-v1alpha1

  packages/generated/stargate-k8ssandra-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/status-gatekeeper-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/status-gatekeeper-sh-v1alpha1':
        specifier: workspace:*
        version: link:../status-gatekeeper-sh-v1alpha1
      '@crds/status-gatekeeper-sh-v1beta1':
        specifier: workspace:*
        version: link:../status-gatekeeper-sh-v1beta1

  packages/generated/status-gatekeeper-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/status-gatekeeper-sh-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/storage-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/storage-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../storage-cnrm-cloud-google-com-v1alpha1
      '@crds/storage-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../storage-cnrm-cloud-google-com-v1beta1

  packages/generated/storage-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/storage-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/storageinsights-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/storageinsights-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../storageinsights-cnrm-cloud-google-com-v1alpha1

  packages/generated/storageinsights-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/storagetransfer-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/storagetransfer-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../storagetransfer-cnrm-cloud-google-com-v1alpha1
      '@crds/storagetransfer-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../storagetransfer-cnrm-cloud-google-com-v1beta1

  packages/generated/storagetransfer-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/storagetransfer-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sts-min-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/sts-min-io-v1alpha1':
        specifier: workspace:*
        version: link:../sts-min-io-v1alpha1
      '@crds/sts-min-io-v1beta1':
        specifier: workspace:*
        version: link:../sts-min-io-v1beta1

  packages/generated/sts-min-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/sts-min-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/submariner-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/submariner-io-v1alpha1':
        specifier: workspace:*
        version: link:../submariner-io-v1alpha1

  packages/generated/submariner-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/syncset-gatekeeper-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/syncset-gatekeeper-sh-v1alpha1':
        specifier: workspace:*
        version: link:../syncset-gatekeeper-sh-v1alpha1

  packages/generated/syncset-gatekeeper-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/tags-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/tags-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../tags-cnrm-cloud-google-com-v1alpha1
      '@crds/tags-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../tags-cnrm-cloud-google-com-v1beta1

  packages/generated/tags-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/tags-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/tailscale-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/tailscale-com-v1alpha1':
        specifier: workspace:*
        version: link:../tailscale-com-v1alpha1

  packages/generated/tailscale-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/tekton-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/tekton-dev-v1':
        specifier: workspace:*
        version: link:../tekton-dev-v1
      '@crds/tekton-dev-v1alpha1':
        specifier: workspace:*
        version: link:../tekton-dev-v1alpha1
      '@crds/tekton-dev-v1beta1':
        specifier: workspace:*
        version: link:../tekton-dev-v1beta1

  packages/generated/tekton-dev-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/tekton-dev-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/tekton-dev-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/telemetry-istio-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/telemetry-istio-io-v1':
        specifier: workspace:*
        version: link:../telemetry-istio-io-v1
      '@crds/telemetry-istio-io-v1alpha1':
        specifier: workspace:*
        version: link:../telemetry-istio-io-v1alpha1

  packages/generated/telemetry-istio-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/telemetry-istio-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/templates-gatekeeper-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/templates-gatekeeper-sh-v1':
        specifier: workspace:*
        version: link:../templates-gatekeeper-sh-v1
      '@crds/templates-gatekeeper-sh-v1alpha1':
        specifier: workspace:*
        version: link:../templates-gatekeeper-sh-v1alpha1
      '@crds/templates-gatekeeper-sh-v1beta1':
        specifier: workspace:*
        version: link:../templates-gatekeeper-sh-v1beta1

  packages/generated/templates-gatekeeper-sh-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/templates-gatekeeper-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/templates-gatekeeper-sh-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/tempo-grafana-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/tempo-grafana-com-v1alpha1':
        specifier: workspace:*
        version: link:../tempo-grafana-com-v1alpha1

  packages/generated/tempo-grafana-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/temporal-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/temporal-io-v1beta1':
        specifier: workspace:*
        version: link:../temporal-io-v1beta1

  packages/generated/temporal-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/tenancy-kcp-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/tenancy-kcp-io-v1alpha1':
        specifier: workspace:*
        version: link:../tenancy-kcp-io-v1alpha1

  packages/generated/tenancy-kcp-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/testing-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/testing-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../testing-cnrm-cloud-google-com-v1alpha1

  packages/generated/testing-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/tests-testkube-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/tests-testkube-io-v1':
        specifier: workspace:*
        version: link:../tests-testkube-io-v1
      '@crds/tests-testkube-io-v2':
        specifier: workspace:*
        version: link:../tests-testkube-io-v2
      '@crds/tests-testkube-io-v3':
        specifier: workspace:*
        version: link:../tests-testkube-io-v3

  packages/generated/tests-testkube-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/tests-testkube-io-v2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/tests-testkube-io-v3:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/testworkflows-testkube-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/testworkflows-testkube-io-v1':
        specifier: workspace:*
        version: link:../testworkflows-testkube-io-v1

  packages/generated/testworkflows-testkube-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/tinkerbell-org:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/tinkerbell-org-v1alpha1':
        specifier: workspace:*
        version: link:../tinkerbell-org-v1alpha1

  packages/generated/tinkerbell-org-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/topology-kcp-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/topology-kcp-io-v1alpha1':
        specifier: workspace:*
        version: link:../topology-kcp-io-v1alpha1

  packages/generated/topology-kcp-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/topology-node-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/topology-node-k8s-io-v1alpha1':
        specifier: workspace:*
        version: link:../topology-node-k8s-io-v1alpha1
      '@crds/topology-node-k8s-io-v1alpha2':
        specifier: workspace:*
        version: link:../topology-node-k8s-io-v1alpha2

  packages/generated/topology-node-k8s-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/topology-node-k8s-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/topology-volcano-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/topology-volcano-sh-v1alpha1':
        specifier: workspace:*
        version: link:../topology-volcano-sh-v1alpha1

  packages/generated/topology-volcano-sh-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/tpu-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/tpu-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../tpu-cnrm-cloud-google-com-v1alpha1

  packages/generated/tpu-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/trace-kubeblocks-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/trace-kubeblocks-io-v1':
        specifier: workspace:*
        version: link:../trace-kubeblocks-io-v1

  packages/generated/trace-kubeblocks-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/traefik-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/traefik-io-v1alpha1':
        specifier: workspace:*
        version: link:../traefik-io-v1alpha1

  packages/generated/traefik-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/trainer-kubeflow-org:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/trainer-kubeflow-org-v1alpha1':
        specifier: workspace:*
        version: link:../trainer-kubeflow-org-v1alpha1

  packages/generated/trainer-kubeflow-org-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/training-kubedl-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/training-kubedl-io-v1alpha1':
        specifier: workspace:*
        version: link:../training-kubedl-io-v1alpha1

  packages/generated/training-kubedl-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/transcoder-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/transcoder-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../transcoder-cnrm-cloud-google-com-v1alpha1

  packages/generated/transcoder-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/translate-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/translate-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../translate-cnrm-cloud-google-com-v1alpha1

  packages/generated/translate-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/triggers-tekton-dev:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/triggers-tekton-dev-v1alpha1':
        specifier: workspace:*
        version: link:../triggers-tekton-dev-v1alpha1
      '@crds/triggers-tekton-dev-v1beta1':
        specifier: workspace:*
        version: link:../triggers-tekton-dev-v1beta1

  packages/generated/triggers-tekton-dev-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/triggers-tekton-dev-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/troubleshoot-replicated-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/troubleshoot-replicated-com-v1beta1':
        specifier: workspace:*
        version: link:../troubleshoot-replicated-com-v1beta1

  packages/generated/troubleshoot-replicated-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/troubleshoot-sh:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/troubleshoot-sh-v1beta2':
        specifier: workspace:*
        version: link:../troubleshoot-sh-v1beta2

  packages/generated/troubleshoot-sh-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/trust-cert-manager-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/trust-cert-manager-io-v1alpha1':
        specifier: workspace:*
        version: link:../trust-cert-manager-io-v1alpha1

  packages/generated/trust-cert-manager-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/trust-manager-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/trust-manager-io-v1alpha2':
        specifier: workspace:*
        version: link:../trust-manager-io-v1alpha2

  packages/generated/trust-manager-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/upgrade-cattle-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/upgrade-cattle-io-v1':
        specifier: workspace:*
        version: link:../upgrade-cattle-io-v1

  packages/generated/upgrade-cattle-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/upstream-pgv2-percona-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/upstream-pgv2-percona-com-v1beta1':
        specifier: workspace:*
        version: link:../upstream-pgv2-percona-com-v1beta1

  packages/generated/upstream-pgv2-percona-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/vectorsearch-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/vectorsearch-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../vectorsearch-cnrm-cloud-google-com-v1alpha1

  packages/generated/vectorsearch-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/velero-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/velero-io-v1':
        specifier: workspace:*
        version: link:../velero-io-v1
      '@crds/velero-io-v2alpha1':
        specifier: workspace:*
        version: link:../velero-io-v2alpha1

  packages/generated/velero-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/velero-io-v2alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/vertexai-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/vertexai-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../vertexai-cnrm-cloud-google-com-v1alpha1
      '@crds/vertexai-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../vertexai-cnrm-cloud-google-com-v1beta1

  packages/generated/vertexai-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/vertexai-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/videostitcher-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/videostitcher-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../videostitcher-cnrm-cloud-google-com-v1alpha1

  packages/generated/videostitcher-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/vision-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/vision-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../vision-cnrm-cloud-google-com-v1alpha1

  packages/generated/vision-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/visionai-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/visionai-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../visionai-cnrm-cloud-google-com-v1alpha1

  packages/generated/visionai-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/vmware-infrastructure-cluster-x-k8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/vmware-infrastructure-cluster-x-k8s-io-v1beta1':
        specifier: workspace:*
        version: link:../vmware-infrastructure-cluster-x-k8s-io-v1beta1
      '@crds/vmware-infrastructure-cluster-x-k8s-io-v1beta2':
        specifier: workspace:*
        version: link:../vmware-infrastructure-cluster-x-k8s-io-v1beta2

  packages/generated/vmware-infrastructure-cluster-x-k8s-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/vmware-infrastructure-cluster-x-k8s-io-v1beta2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/vmwareengine-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/vmwareengine-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../vmwareengine-cnrm-cloud-google-com-v1alpha1
      '@crds/vmwareengine-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../vmwareengine-cnrm-cloud-google-com-v1beta1

  packages/generated/vmwareengine-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/vmwareengine-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/volsync-backube:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/volsync-backube-v1alpha1':
        specifier: workspace:*
        version: link:../volsync-backube-v1alpha1

  packages/generated/volsync-backube-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/vpcaccess-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/vpcaccess-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../vpcaccess-cnrm-cloud-google-com-v1beta1

  packages/generated/vpcaccess-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/vpcresources-k8s-aws:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/vpcresources-k8s-aws-v1alpha1':
        specifier: workspace:*
        version: link:../vpcresources-k8s-aws-v1alpha1
      '@crds/vpcresources-k8s-aws-v1beta1':
        specifier: workspace:*
        version: link:../vpcresources-k8s-aws-v1beta1

  packages/generated/vpcresources-k8s-aws-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/vpcresources-k8s-aws-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/wgpolicyk8s-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/wgpolicyk8s-io-v1alpha2':
        specifier: workspace:*
        version: link:../wgpolicyk8s-io-v1alpha2

  packages/generated/wgpolicyk8s-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/work-karmada-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/work-karmada-io-v1alpha1':
        specifier: workspace:*
        version: link:../work-karmada-io-v1alpha1
      '@crds/work-karmada-io-v1alpha2':
        specifier: workspace:*
        version: link:../work-karmada-io-v1alpha2

  packages/generated/work-karmada-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/work-karmada-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/work-open-cluster-management-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/work-open-cluster-management-io-v1':
        specifier: workspace:*
        version: link:../work-open-cluster-management-io-v1
      '@crds/work-open-cluster-management-io-v1alpha1':
        specifier: workspace:*
        version: link:../work-open-cluster-management-io-v1alpha1

  packages/generated/work-open-cluster-management-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/work-open-cluster-management-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/workflowexecutions-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/workflowexecutions-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../workflowexecutions-cnrm-cloud-google-com-v1alpha1

  packages/generated/workflowexecutions-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/workflows-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/workflows-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../workflows-cnrm-cloud-google-com-v1alpha1

  packages/generated/workflows-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/workloadmanager-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/workloadmanager-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../workloadmanager-cnrm-cloud-google-com-v1alpha1

  packages/generated/workloadmanager-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/workloads-kubeblocks-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/workloads-kubeblocks-io-v1':
        specifier: workspace:*
        version: link:../workloads-kubeblocks-io-v1
      '@crds/workloads-kubeblocks-io-v1alpha1':
        specifier: workspace:*
        version: link:../workloads-kubeblocks-io-v1alpha1

  packages/generated/workloads-kubeblocks-io-v1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/workloads-kubeblocks-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/workspace-devfile-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/workspace-devfile-io-v1alpha1':
        specifier: workspace:*
        version: link:../workspace-devfile-io-v1alpha1
      '@crds/workspace-devfile-io-v1alpha2':
        specifier: workspace:*
        version: link:../workspace-devfile-io-v1alpha2

  packages/generated/workspace-devfile-io-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/workspace-devfile-io-v1alpha2:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/workstations-cnrm-cloud-google-com:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/workstations-cnrm-cloud-google-com-v1alpha1':
        specifier: workspace:*
        version: link:../workstations-cnrm-cloud-google-com-v1alpha1
      '@crds/workstations-cnrm-cloud-google-com-v1beta1':
        specifier: workspace:*
        version: link:../workstations-cnrm-cloud-google-com-v1beta1

  packages/generated/workstations-cnrm-cloud-google-com-v1alpha1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/workstations-cnrm-cloud-google-com-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/generated/zookeeper-pravega-io:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core
      '@crds/zookeeper-pravega-io-v1beta1':
        specifier: workspace:*
        version: link:../zookeeper-pravega-io-v1beta1

  packages/generated/zookeeper-pravega-io-v1beta1:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../../core

  packages/validate:
    dependencies:
      '@crds/core':
        specifier: workspace:^1.0.0
        version: link:../core
      '@standard-schema/spec':
        specifier: ^1.1.0
        version: 1.1.0
      re2js:
        specifier: ^2.10.0
        version: 2.10.0
    devDependencies:
      '@marcbachmann/cel-js':
        specifier: ~8.0.0
        version: 8.0.0
      fastest-levenshtein:
        specifier: ^1.0.16
        version: 1.0.16

  tools:
    devDependencies:
      '@changesets/parse':
        specifier: ^0.4.3
        version: 0.4.3
      '@changesets/write':
        specifier: ^0.4.0
        version: 0.4.0
      '@exodus/bytes':
        specifier: ^1.16.0
        version: 1.16.0
      '@kubernetes/client-node':
        specifier: ^1.4.0
        version: 1.4.0(bare-buffer@3.7.4)(supports-color@7.2.0)
      '@pnpm/npm-conf':
        specifier: ^3.0.3
        version: 3.0.3
      '@types/cli-progress':
        specifier: ^3.11.6
        version: 3.11.6
      '@types/cross-spawn':
        specifier: ^6.0.6
        version: 6.0.6
      '@types/js-yaml':
        specifier: ^4.0.9
        version: 4.0.9
      '@types/picomatch':
        specifier: ^4.0.0
        version: 4.0.3
      '@types/semver':
        specifier: ^7.7.0
        version: 7.8.0
      '@types/send':
        specifier: ^1.2.1
        version: 1.2.1
      acorn:
        specifier: ^8.19.2
        version: 8.19.2
      ajv:
        specifier: ^8.20.0
        version: 8.20.0
      ajv-formats:
        specifier: ^3.0.1
        version: 3.0.1(ajv@8.20.0)
      cli-progress:
        specifier: ^3.12.0
        version: 3.12.0
      commander:
        specifier: ^14.0.3
        version: 14.0.3
      cross-spawn:
        specifier: ^7.0.6
        version: 7.1.2
      fastest-levenshtein:
        specifier: ^1.0.16
        version: 1.0.16
      js-yaml:
        specifier: ~4.3.3
        version: 4.3.3
      json-schema-to-typescript:
        specifier: ^16.0.0
        version: 16.0.0
      p-map:
        specifier: ^7.0.3
        version: 7.1.2
      picomatch:
        specifier: ^4.0.7
        version: 4.0.7
      re2js:
        specifier: ^2.10.0
        version: 2.10.0
      registry-auth-token:
        specifier: ^5.1.1
        version: 5.1.1
      semver:
        specifier: ^7.8.6
        version: 7.8.6
      send:
        specifier: ^1.2.1
        version: 1.2.1(supports-color@7.2.0)
      tar:
        specifier: ^7.5.24
        version: 7.5.24
      undici:
        specifier: ^7.30.5
        version: 7.30.5
      yaml:
        specifier: ^2.9.1
        version: 2.9.1
      zod:
        specifier: ^4.6.7
        version: 4.6.7

packages:

  '@andrewbranch/untar.js@1.0.4':
    resolution: {integrity: sha512-pVXSwPsLuw8IGLo2Di0EaOfsk+ntVvpkk942J/sHYIkwvtKUakEcPh7HBgZ6tuimgzKSEHgCvO4XgQ05DEbwDw==}

  '@apidevtools/json-schema-ref-parser@11.9.3':
    resolution: {integrity: sha512-60vepv88RwcJtSHrD6MjIL6Ta3SOYbgfnkHb+ppAVK+o9mXprRtulx7VlRl3lN3bbvysAfCS7WMVfhUYemB0IQ==}
    engines: {node: '>= 16'}

  '@arethetypeswrong/cli@0.18.5':
    resolution: {integrity: sha512-gM+8vRsQOD/Uc7EnBedUhkG5OCsDWE4uoak5QvomGpMpaky0Eh41p04nIMgrWb8EOmqZUJGc6zz9hsP6E56R7g==}
    engines: {node: '>=20'}
    hasBin: true

  '@arethetypeswrong/core@0.18.5':
    resolution: {integrity: sha512-9ytjzGwxjm9Uz7I9avfbt5vlQt6uk9uRRESzJjqrznl6WKvI6dwYTo+vJ3U02Wrq/mR3iql/PzhvHhKdJIAjDQ==}
    engines: {node: '>=20'}

  '@aws-sdk/checksums@3.1003.0':
    resolution: {integrity: sha512-W8qHobioYECJiH7Z6VvkFhkvpFKvN0Uup4MMYvSdWypZvHyd2bmeRwjpI/UWPHOUbYgU6RzoW39pr5YTkloj5Q==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/client-s3@3.1194.0':
    resolution: {integrity: sha512-scABXLy7luUoFY8c7hDxul38lhfheavePbECFINiLfPQENA22aThyR8dAE5KL6P+p6XrlsO1Tu4uWRCuWsgY/Q==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/core@3.982.2':
    resolution: {integrity: sha512-HfR8wRRXRAXC1/baKX3oLhTd9oky9ZRaDLSRFx8wufNH0eiOgLBbiaaJ6cInbNePQ5Udl4dlP8KqX7f4wScFQg==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/credential-provider-env@3.972.91':
    resolution: {integrity: sha512-GgRdYPoGrkkcNMs7PNdLuHpDsavV2MCk8EsVItNBIfjokkHVt1fQxNlXky+DvqRCJRUFwn4czcIqyLlbyKHBVA==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/credential-provider-http@3.973.2':
    resolution: {integrity: sha512-6JhXZoHPcwtdS8e6F9Khlh+TIR/ZsqYLNUmlzXSNOTSHO5azJrn122OynhsDHHAdKT4tItU8MCmBygqDXzMTpA==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/credential-provider-ini@3.974.2':
    resolution: {integrity: sha512-3henlKD5rbOFFUR9S1ziuFHWMWm/S5uqm+cgfq6QBl2K0fOwdGRzjmQX/Kc1tExF/KZS+8Fw7jK/aWJfnuZmSw==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/credential-provider-login@3.973.2':
    resolution: {integrity: sha512-Ly90DZaPvokalBRksHvd14g+ZXzAOUV7q/aUEpKdtkhEWtr8v7N2wXy9RV1lGoiPirDui7H1BPp75sEN/O+VNA==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/credential-provider-node@3.973.2':
    resolution: {integrity: sha512-iChm8x0NFwCXSfYzCuA1IS33fnW4N3EZCuwItMy1pOCMwVH5OLCIxjO82btS45oQvMgnDObUsSf9s80Yox8XMQ==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/credential-provider-process@3.972.91':
    resolution: {integrity: sha512-vfehOZfYOy2w5u/YMaYUQQ685As9UBHSU34h3eksK7WBxdKvDQaqLpvzFt48GUK7RkJ/5454eDetJZcQ5sMR/Q==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/credential-provider-sso@3.974.2':
    resolution: {integrity: sha512-Fb10YytbqRnzhVVdpEMoojbcuoKpg479fxLrh97Tv84PdEyLtvkJZ5nhvI7VruKxra7sMknJIXMSabY/+YGF6g==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/credential-provider-web-identity@3.973.2':
    resolution: {integrity: sha512-bZLZZxkuDh0hmBQPKl+1PQTCMV+FhAo7zKt3VNQ1aJuKb6NN5kZUJMVK/LQgo9KEtBbRj7b4ISky3PGqPcd6bA==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/lib-storage@3.1193.0':
    resolution: {integrity: sha512-wmrJTzQokvk9586KkJMTeRLA3t/vhDphq+LA43HbshRH2DdAgK7rHNFF3bEwRB+oGTfWiQs/K9LVGE9dEl+Z+w==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/middleware-sdk-s3@3.972.98':
    resolution: {integrity: sha512-EQoNB4sJF5Wst/fPVLP3yct/p/DjpAi2VuqiNTT++XaXT+B1qRRnmx8xHvqaE7pWNnMe/mOnsVCxBhnBevJlZA==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/nested-clients@3.998.10':
    resolution: {integrity: sha512-WMKqcts+bR+F6tWUuQD7k/B1W5swrHzB2sB0zrq+CqweUd6yLYsAPVHXXAeDZ43/yir0pJiWmmSZAb384JZ55g==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/signature-v4-multi-region@3.996.53':
    resolution: {integrity: sha512-Qsy2NibCVCoacZk3thQzWJ9OIsec64cCRhH+6vO/ugqty71Km/w+vnqX4dcJzj6ExaTmE4C1t6qei8Xg6I0W7w==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/token-providers@3.1197.0':
    resolution: {integrity: sha512-EpY4tCwWVPuP5f+w25TsKDt6UvewB/1PBbhb3KJp2+euNXkbW6OvcpBvwZfO5KYJnp5nYX4yc7u6oMCg+LsoZA==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/types@3.975.2':
    resolution: {integrity: sha512-i5x3rnVFwM3ILVRDwCYDEFME/ij1peaqXyS0QiQprTMlUSkjIDp/YQ54KvUkKSjowovJstHVkqafog25RzfTTg==}
    engines: {node: '>=20.0.0'}

  '@aws-sdk/xml-builder@3.972.45':
    resolution: {integrity: sha512-sUQoJdm6x7UTNYZmHFG+gBiV7A66T+e4Olc1FupTmigT0wbARd/nmLZk0/KkC4qi9YXHE6RaALGiSZf0iETinQ==}
    engines: {node: '>=20.0.0'}

  '@aws/lambda-invoke-store@0.3.0':
    resolution: {integrity: sha512-sl4Bm6yiMNYrZKkqqDFWN0UfnWhlS8ivKxrYl+6t0gCLrqr8y3B2IqZZbFRkfaVVp7C/baApyh71P+LeE1A2sQ==}
    engines: {node: '>=18.0.0'}

  '@azure/abort-controller@2.2.0':
    resolution: {integrity: sha512-fNAjWnA/nZ2jz31kxR/AqRaUT8ewHBw/WuBIosK0moMy1C9e5ValbDfFdIxJzVOOYaYkV/b2F1S4H/aHiqfVQg==}
    engines: {node: '>=22.0.0'}

  '@azure/core-auth@1.11.0':
    resolution: {integrity: sha512-IUZydyTUkDnYdstOW9pFOOUQlBjAepK5teihDE3x6yxsPJs/hsAaaYpeGxdxrgtOiJbBKSjKW7MDk7AEhb4LRg==}
    engines: {node: '>=22.0.0'}

  '@azure/core-client@1.11.2':
    resolution: {integrity: sha512-ajuIU1aMoTs/ERYrKnIqQrV5Vz3RL8mwDC5RdedIXUvR7pi6cWzeYmt0LfNz6+W91CuCO4WJG0zA6+PhU1X+hw==}
    engines: {node: '>=22.0.0'}

  '@azure/core-http-compat@2.5.0':
    resolution: {integrity: sha512-BoSmXPx2er1Ai+wKlDvj29jIQespCNBwEmKyZVHO2kEFsWbGjAjwMCGzug3DJM5/QYIV3vej0S1zcU5bq9fa8w==}
    engines: {node: '>=22.0.0'}
    peerDependencies:
      '@azure/core-client': ^1.10.0
      '@azure/core-rest-pipeline': ^1.22.0

  '@azure/core-lro@2.7.2':
    resolution: {integrity: sha512-0YIpccoX8m/k00O7mDDMdJpbr6mf1yWo2dfmxt5A8XVZVVMz2SSKaEbMCeJRvgQ0IaSlqhjT47p4hVIRRy90xw==}
    engines: {node: '>=18.0.0'}

  '@azure/core-paging@1.7.0':
    resolution: {integrity: sha512-7GEAoIsaoBr6KELNRb8nypowCqvk8dnCHFCYg4XD4lOQGY2GqjQg5IhkRjyBFRO18CGSMq05PaNqSOE9GQro3g==}
    engines: {node: '>=22.0.0'}

  '@azure/core-rest-pipeline@1.25.1':
    resolution: {integrity: sha512-fTIA3CAm/cdODqiXkO6jYOIkU2Ylld7vq65KGc70gTwl12sLQsC8v7I5t6tp2N2CfUONzZBXyeFw7KEu6Ks2zg==}
    engines: {node: '>=22.0.0'}

  '@azure/core-tracing@1.4.0':
    resolution: {integrity: sha512-eGwxD0AtncrxeBM4tG8R55Pc3rdX1hNW2WibJAgYpCVA6E93mvvVH+LcssoVjOBrSKWS55yEIHsk0X8ctHmfOQ==}
    engines: {node: '>=22.0.0'}

  '@azure/core-util@1.14.0':
    resolution: {integrity: sha512-9n2pWK61veAuN0V20t9lOuoV4CFMdyAZ1ygZzvBGk/pBBJRib/PjL9PLXa/aI2CcPpyHfqVsxxqLCYl6uZlfDw==}
    engines: {node: '>=22.0.0'}

  '@azure/core-xml@1.6.1':
    resolution: {integrity: sha512-u+SvC+010CAdbqfGJki2Ppk8LVReOpSRM/xbNqHe53IXgXEWkq4lJkCw3cBvHN8OtGAusQ2eI/AGfFmreaHFRw==}
    engines: {node: '>=22.0.0'}

  '@azure/logger@1.4.0':
    resolution: {integrity: sha512-rbAE25KUfjU/s3XHUdJgceoCP5dEOpMx85J04kF+QMdta73XkuG9JGHHinch+XIoKpBdqljin+KqURpJriSzLA==}
    engines: {node: '>=22.0.0'}

  '@azure/storage-blob@12.34.0':
    resolution: {integrity: sha512-cXDTCAMwDx8Ng9yUe82kOOd2kPnZ8AQqe4FkLMcpaQ3Mvr3/PXVdvRhyP0FtY5/U5Oh6JGk3EcEibaFOymRLFw==}
    engines: {node: '>=22.0.0'}

  '@azure/storage-common@12.5.0':
    resolution: {integrity: sha512-bttzuhQiCIwrkzjPDA+AtAR7dg19L/CC6ztcqJ5LfvWpXuys9mHp0UQ0udYnoUvv9SCT9KTR5kqFvFr0e6k0lQ==}
    engines: {node: '>=22.0.0'}

  '@babel/runtime@7.29.20':
    resolution: {integrity: sha512-Q7uQeXR2XfuvErVZpkPQR71QDIuQ7jNCDgERD8JWLWyREcNj3MGHnt8DMstJPlCnwx5SwNcDsg7ZB/5GqcW+LQ==}
    engines: {node: '>=6.9.0'}

  '@biomejs/biome@2.6.11':
    resolution: {integrity: sha512-wq+B0OXvf8+cCQZmkkxA86PGQnzoDnfi5H3fKGMxVSR01eM9ujMHddkTbxGjt1uiUey/H7R6+7NJo7Z6HMY3uA==}
    engines: {node: '>=14.21.3'}
    hasBin: true

  '@biomejs/cli-android-arm64@2.6.11':
    resolution: {integrity: sha512-Mp37LwQa5Hsx3IllHPxMyLniQVJPeFHkQwdBcALlVdZwvuyCNEnHp/fo+Lr1rngQX61FAvnOPUilGdVvYiOWRg==}
    engines: {node: '>=14.21.3'}
    cpu: [arm64]
    os: [android]

  '@biomejs/cli-android-x64@2.6.11':
    resolution: {integrity: sha512-pNHE2s9meCYIwWKnr0fHFk8ulX9VnViLSaU9xNORk/X9v1ix5EUm70OVok835gUpHQzsWpitRaq5+mul4J1Yew==}
    engines: {node: '>=14.21.3'}
    cpu: [x64]
    os: [android]

  '@biomejs/cli-darwin-arm64@2.6.11':
    resolution: {integrity: sha512-KV5LzZDTg3ti8L8nWimjpZpPqBLAnJAH5bRJoBJV7NxIsXWqO1c9/eyI69xNwykuyquo1s/7I/6AY1FjY/BiuQ==}
    engines: {node: '>=14.21.3'}
    cpu: [arm64]
    os: [darwin]

  '@biomejs/cli-darwin-x64@2.6.11':
    resolution: {integrity: sha512-Q0WT/oGzn8DOHqdR+mVwkoiFUSHJRYdArczwmJI8Jlegb3wKXGUBUyhggCsIrAaTEGwCd58K5lKiuWJPicyHEw==}
    engines: {node: '>=14.21.3'}
    cpu: [x64]
    os: [darwin]

  '@biomejs/cli-linux-arm64-musl@2.6.11':
    resolution: {integrity: sha512-baKZkRaI7Rpg/5MD4lUtN9hHWA7Zyt76c87Tz8MdYzf4xCmfKMXMD6N0yeMUIbbP90CuRArveB9FhfUFJMV5Ag==}
    engines: {node: '>=14.21.3'}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@biomejs/cli-linux-arm64@2.6.11':
    resolution: {integrity: sha512-0h0khHq1AE5tKHYcDxAE215LAv81pb6ZIvvep6/lzt8oQQIW7VBJ0zdE+JtWUCvEQat+KlOewpdZ+zOgtGMojg==}
    engines: {node: '>=14.21.3'}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@biomejs/cli-linux-x64-musl@2.6.11':
    resolution: {integrity: sha512-bSmJtJWHhdKKpw8sxhPZgHLOeLlcAtC6uXsfUQ+8qLxHwE3zTHYBG766JAvMMkc+MxEa6I5wt9tT2oCWmHUbtA==}
    engines: {node: '>=14.21.3'}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@biomejs/cli-linux-x64@2.6.11':
    resolution: {integrity: sha512-iibg22h3K7L8/QyoKbw+aVR3t4Is/k/n0Ak2Bu+kxqlVhKvhrk10DZkvyAP6xxN7XJXtJi0fG2KPgG8bmsVwmw==}
    engines: {node: '>=14.21.3'}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@biomejs/cli-win32-arm64@2.6.11':
    resolution: {integrity: sha512-Ihg71B52msrK8ioEQFGtnlRl5h0UFqaJCyJ/sbfzm2WgKVyg9oLQjHvDkKIhy+2okRWhwpWxwi485PbhO5wh0g==}
    engines: {node: '>=14.21.3'}
    cpu: [arm64]
    os: [win32]

  '@biomejs/cli-win32-x64@2.6.11':
    resolution: {integrity: sha512-437Nx3EftvyX0c6HwOPmtehmgjLR5sROsNEilp7sb+6rUmYPTjItsC6AG+Cuhp/xbgi0deMQ9+lyo1CKvxwHJQ==}
    engines: {node: '>=14.21.3'}
    cpu: [x64]
    os: [win32]

  '@braidai/lang@1.1.2':
    resolution: {integrity: sha512-qBcknbBufNHlui137Hft8xauQMTZDKdophmLFv05r2eNmdIv/MlPuP4TdUknHG68UdWLgVZwgxVe735HzJNIwA==}

  '@changesets/apply-release-plan@7.1.1':
    resolution: {integrity: sha512-9qPCm/rLx/xoOFXIHGB229+4GOL76S4MC+7tyOuTsR6+1jYlfFDQORdvwR5hDA6y4FL2BPt3qpbcQIS+dW85LA==}

  '@changesets/assemble-release-plan@6.0.10':
    resolution: {integrity: sha512-rSDcqdJ9KbVyjpBIuCidhvZNIiVt1XaIYp73ycVQRIA5n/j6wQaEk0ChRLMUQ1vkxZe51PTQ9OIhbg6HQMW45A==}

  '@changesets/changelog-git@0.2.1':
    resolution: {integrity: sha512-x/xEleCFLH28c3bQeQIyeZf8lFXyDFVn1SgcBiR2Tw/r4IAWlk1fzxCEZ6NxQAjF2Nwtczoen3OA2qR+UawQ8Q==}

  '@changesets/cli@2.31.1':
    resolution: {integrity: sha512-uO05WTcRBwuVOJVSW8Cmpqw6q0WDL53ajGCMyszutvOe5toOnunbpM4jZzf+qxBOz7i0AzopZ8diBuewjmF40w==}
    hasBin: true

  '@changesets/config@3.1.4':
    resolution: {integrity: sha512-pf0bvD/v6WI2cRlZ6hzpjtZdSlXDXMAJ+Iz7xfFzV4ZxJ8OGGAON+1qYc99ZPrijnt4xp3VGG7eNvAOGS24V1Q==}

  '@changesets/errors@0.2.0':
    resolution: {integrity: sha512-6BLOQUscTpZeGljvyQXlWOItQyU71kCdGz7Pi8H8zdw6BI0g3m43iL4xKUVPWtG+qrrL9DTjpdn8eYuCQSRpow==}

  '@changesets/get-dependents-graph@2.1.4':
    resolution: {integrity: sha512-ZsS00x6WvmHq3sQv8oCMwL0f/z3wbXCVuSVTJwCnnmbC/iBdNJGFx1EcbMG4PC6sXRyH69liM4A2WKXzn/kRPg==}

  '@changesets/get-release-plan@4.0.16':
    resolution: {integrity: sha512-2K5Om6CrMPm45rtvckfzWo7e9jOVCKLCnXia5eUPaURH7/LWzri7pK1TycdzAuAtehLkW7VPbWLCSExTHmiI6g==}

  '@changesets/get-version-range-type@0.4.0':
    resolution: {integrity: sha512-hwawtob9DryoGTpixy1D3ZXbGgJu1Rhr+ySH2PvTLHvkZuQ7sRT4oQwMh0hbqZH1weAooedEjRsbrWcGLCeyVQ==}

  '@changesets/git@3.0.4':
    resolution: {integrity: sha512-BXANzRFkX+XcC1q/d27NKvlJ1yf7PSAgi8JG6dt8EfbHFHi4neau7mufcSca5zRhwOL8j9s6EqsxmT+s+/E6Sw==}

  '@changesets/logger@0.1.1':
    resolution: {integrity: sha512-OQtR36ZlnuTxKqoW4Sv6x5YIhOmClRd5pWsjZsddYxpWs517R0HkyiefQPIytCVh4ZcC5x9XaG8KTdd5iRQUfg==}

  '@changesets/parse@0.4.3':
    resolution: {integrity: sha512-ZDmNc53+dXdWEv7fqIUSgRQOLYoUom5Z40gmLgmATmYR9NbL6FJJHwakcCpzaeCy+1D0m0n7mT4jj2B/MQPl7A==}

  '@changesets/pre@2.0.2':
    resolution: {integrity: sha512-HaL/gEyFVvkf9KFg6484wR9s0qjAXlZ8qWPDkTyKF6+zqjBe/I2mygg3MbpZ++hdi0ToqNUF8cjj7fBy0dg8Ug==}

  '@changesets/read@0.6.7':
    resolution: {integrity: sha512-D1G4AUYGrBEk8vj8MGwf75k9GpN6XL3wg8i42P2jZZwFLXnlr2Pn7r9yuQNbaMCarP7ZQWNJbV6XLeysAIMhTA==}

  '@changesets/should-skip-package@0.1.2':
    resolution: {integrity: sha512-qAK/WrqWLNCP22UDdBTMPH5f41elVDlsNyat180A33dWxuUDyNpg6fPi/FyTZwRriVjg0L8gnjJn2F9XAoF0qw==}

  '@changesets/types@4.1.0':
    resolution: {integrity: sha512-LDQvVDv5Kb50ny2s25Fhm3d9QSZimsoUGBsUioj6MC3qbMUCuC8GPIvk/M6IvXx3lYhAs0lwWUQLb+VIEUCECw==}

  '@changesets/types@6.1.0':
    resolution: {integrity: sha512-rKQcJ+o1nKNgeoYRHKOS07tAMNd3YSN0uHaJOZYjBAgxfV7TUE7JE+z4BzZdQwb5hKaYbayKN5KrYV7ODb2rAA==}

  '@changesets/write@0.4.0':
    resolution: {integrity: sha512-CdTLvIOPiCNuH71pyDu3rA+Q0n65cmAbXnwWH84rKGiFumFzkmHNT8KHTMEchcxN+Kl8I54xGUhJ7l3E7X396Q==}

  '@colors/colors@1.5.0':
    resolution: {integrity: sha512-ooWCrlZP11i8GImSjTHYHLkvFDP48nS4+204nGb1RiX/WXYHmJA2III9/e2DWVabCESdW7hBAEzHRqUn9OUVvQ==}
    engines: {node: '>=0.1.90'}

  '@cypress/request@3.0.10':
    resolution: {integrity: sha512-hauBrOdvu08vOsagkZ/Aju5XuiZx6ldsLfByg1htFeldhex+PeMrYauANzFsMJeAA0+dyPLbDoX2OYuvVoLDkQ==}
    engines: {node: '>= 6'}

  '@esbuild/aix-ppc64@0.28.2':
    resolution: {integrity: sha512-XExcO+dvLKvVtNTibSTBej1NCAbaGhWn9Ww1ZPx80qsahhPFe/8jgWP0IchNe0F3HwkU7n8ejhH8bjonqht8mQ==}
    engines: {node: '>=18'}
    cpu: [ppc64]
    os: [aix]

  '@esbuild/android-arm64@0.28.2':
    resolution: {integrity: sha512-5YfKeeI8qWfBZIX+u2xZC3Zlb3Os/gLS2sbEKM+I4ZOcsWmHS2WLysCcQZDAFRslDUU5Oiq44gf6PYN1vGwG5A==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [android]

  '@esbuild/android-arm@0.28.2':
    resolution: {integrity: sha512-kXXoiPVVGQcnIYGOeaovwOURpniDBpSq4A03qkQ+BMQqtGG6HYap3xne9C1O1yo4TR3qxlCX5IqqmX6fFo2Lqg==}
    engines: {node: '>=18'}
    cpu: [arm]
    os: [android]

  '@esbuild/android-x64@0.28.2':
    resolution: {integrity: sha512-O387ite7SzUyCcy3JQX4P4bLtEA7bLLkx+esve5JHnyYfNTxcVpXZo9jhdB0lTKN44gztELTdU7nS8Nr16Fs1Q==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [android]

  '@esbuild/darwin-arm64@0.28.2':
    resolution: {integrity: sha512-n4KqkOQrraxHJcgjM1RvwbigfQKIKJVpM7xp+KsxiyUSrRdIXnt73VhrPAx0fV44hgfmIVKjxMN9J1t5jySVkw==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [darwin]

  '@esbuild/darwin-x64@0.28.2':
    resolution: {integrity: sha512-uq6suIWYP37qzGddBKPw5QEQPi6HiLGsO7UmkpfyaYNQ3D+rN6w6WfwH+nuqcGXWvawGwxOEroO4YGnFh95azw==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [darwin]

  '@esbuild/freebsd-arm64@0.28.2':
    resolution: {integrity: sha512-n+I0BTSRIoy+d6RPKnEVwql5UwBJolytvY4mAOIEJorKlqgPII8ix6slVVrfZ5Tnj7glIZvloylbB/EJPMWEXw==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [freebsd]

  '@esbuild/freebsd-x64@0.28.2':
    resolution: {integrity: sha512-78XJTJkvPs0kz2w61301PJjXl4g7q3JqiYMZ/M/yVI73EHBrCRTgkhu9oqG7vPqq+a/yadEW8aD+agKlk5xrmg==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [freebsd]

  '@esbuild/linux-arm64@0.28.2':
    resolution: {integrity: sha512-pW4AC0P3it8c7do9MVM4p51FzHzdM/TZrerurgRcHJ2WTa1VQ1CIq18xncfpBJw4ojkiZZrKW2yIBWBP92j6Ug==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [linux]

  '@esbuild/linux-arm@0.28.2':
    resolution: {integrity: sha512-XlDnu2q5yoqems+xay6wSAcg9DDD7K9RLKZEBOMZm3ckNpJBvOX20tSfby8KfrrhINDyv9V2YVZKY/SpoGJI8w==}
    engines: {node: '>=18'}
    cpu: [arm]
    os: [linux]

  '@esbuild/linux-ia32@0.28.2':
    resolution: {integrity: sha512-CYbnj78HsIeA+DhgUKgFCfvNsTHFhMMrinUrMZpDXJXKN8T3XViTZ/+wtHeVxEWY8ewSzTFN+nRmSwO2tZaLUQ==}
    engines: {node: '>=18'}
    cpu: [ia32]
    os: [linux]

  '@esbuild/linux-loong64@0.28.2':
    resolution: {integrity: sha512-buwkd8nsph4R+ajRvw0qM5Hja/TXQow3ptzWO2EbG/cqcIkHloRrdlBtQlshyYGTNFvfkfJ5tpPLVkY4DtsPfQ==}
    engines: {node: '>=18'}
    cpu: [loong64]
    os: [linux]

  '@esbuild/linux-mips64el@0.28.2':
    resolution: {integrity: sha512-ZVykbDyk7519VwiNb9Lcj9m8XM6v5V9uKPvrEMkkEedVewf+0itkhahp4HDpgERXhwLRpWFypsGbG/J8s0QjJA==}
    engines: {node: '>=18'}
    cpu: [mips64el]
    os: [linux]

  '@esbuild/linux-ppc64@0.28.2':
    resolution: {integrity: sha512-CAXl+Dtd9UUuJd8pKKdwh6MLm3MUMiqMPmhZ3tTSXPqfyQ3vDl6R5hZdZ/kYojK4ofXtdfSv1tFq8XzWx3heNQ==}
    engines: {node: '>=18'}
    cpu: [ppc64]
    os: [linux]

  '@esbuild/linux-riscv64@0.28.2':
    resolution: {integrity: sha512-GeXCej4IQtU1B+QlDV8W/RRvbzI3O/Stss+/bCXv4lZls5WGRtu2a+3JkA3i4qIUlMXpcHebWpF8AkJhATowuA==}
    engines: {node: '>=18'}
    cpu: [riscv64]
    os: [linux]

  '@esbuild/linux-s390x@0.28.2':
    resolution: {integrity: sha512-3H1weTYZPxt/WOhByszQZybS9w5lKzUn1FDMsgEChbHWQwHYQQRfBxgCcZvPhjHfKyJjIievvMmEUawJrdY9Dg==}
    engines: {node: '>=18'}
    cpu: [s390x]
    os: [linux]

  '@esbuild/linux-x64@0.28.2':
    resolution: {integrity: sha512-4xTZr1FUmSoQW4XIWmit3tzQrUTZM+N3P0XV8xROKYF50XfI7xeO90+1bZvNwxIufQ9hDQVRJH5YhgPVF8A/HQ==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [linux]

  '@esbuild/netbsd-arm64@0.28.2':
    resolution: {integrity: sha512-sSATRjPeDBg3pdgHoQfoYBob11Kk1FGa9lui5RIHZCoCkJa9QKlvl3/vKz2usCmYYjs7ymJR/2Nnsqe+Hjt5nw==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [netbsd]

  '@esbuild/netbsd-x64@0.28.2':
    resolution: {integrity: sha512-lqnzCV+mM0gIADaKihiCg6ifgfU2L3h5E33rNQBN1Y4MaVGnzryzmvvf7UHxprpQdE8hpqLolJ9Rl+SkIRDpyw==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [netbsd]

  '@esbuild/openbsd-arm64@0.28.2':
    resolution: {integrity: sha512-AL2qJILH7lNjrDmCQDvdxMfAUIv8KMNZOvrwAQ8i8//ntL9FflhOyMJ8OZSMBb8/AWXe3/5v5S20y3zCoZWKoQ==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [openbsd]

  '@esbuild/openbsd-x64@0.28.2':
    resolution: {integrity: sha512-QtiuPytchRyC4rwUKhexJdQKvDuZ6hWloi3igqPQNUJCS1/v9EiO3UTOXR6A3FoMo4fnAKbWJdqaIwhOzh8qEw==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [openbsd]

  '@esbuild/openharmony-arm64@0.28.2':
    resolution: {integrity: sha512-WkhYDmpTjLvGlScA1rwjRUmhl4k8oXR3cIbtqWmELgU/dFeHHlEllxDvdWcNJV9rbzCexB5vz8gtNewWLgCT7Q==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [openharmony]

  '@esbuild/sunos-x64@0.28.2':
    resolution: {integrity: sha512-GPMSkTOtMnv2U2F8gxe4Io6qmVs+YKyp832Etqqxr0hFngmXQ3rzwytelm3GIn7T4VviRUlf3sOgBOiTdvaf7g==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [sunos]

  '@esbuild/win32-arm64@0.28.2':
    resolution: {integrity: sha512-PIhhEkE9uPBleRBrQEJpUn7MBnibZzbGzYWPmY3x+YoVg/95zbjB4CxPPOQ8l5tYYM4mMaCthF8/1DIfBQQyWQ==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [win32]

  '@esbuild/win32-ia32@0.28.2':
    resolution: {integrity: sha512-YmJbfTlvU7Sdn9BB+4PRES4oB6pxgS37MAONj+hBr/cpXS1aBPKXxNnDbu+QCWPj0o9dgyxeq79g6c5P8KeuYA==}
    engines: {node: '>=18'}
    cpu: [ia32]
    os: [win32]

  '@esbuild/win32-x64@0.28.2':
    resolution: {integrity: sha512-5ebpxr3nWMzrL/rnUI755Jkuee0bHL/Gq0WTF9lvcpv73wAp5eu8MfBUgWK9bhWvZjj7yX8etf/8tI8Ney695g==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [win32]

  '@exodus/bytes@1.16.0':
    resolution: {integrity: sha512-IcpW84uEn3N7ETtNZMlxKhfl6Pec8rUNGOTBtWbK1FKhJxIFAptZyVrvVRVBimAJxJCgc3PxepxkdWWG4DVzfA==}
    engines: {node: ^20.19.0 || ^22.12.0 || >=24.0.0}
    peerDependencies:
      '@noble/hashes': ^1.8.0 || ^2.0.0
    peerDependenciesMeta:
      '@noble/hashes':
        optional: true

  '@fastify/ajv-compiler@4.0.9':
    resolution: {integrity: sha512-r7l+tGli5qCwRda9RUxpm97PweKFAQQtSNjqSPaArN6Jhz0iEm1K1Gd+e07WeccEqZtR3UpYS3sQ4kA4U0UBrQ==}

  '@fastify/aws-lambda@5.1.4':
    resolution: {integrity: sha512-ExyaFMcEJXyUnYktzs5ww/5iDI8LcXMiIMnYZW6aavSIu+W0d08bJhvw8ShHL9wsRrRvfH+BOLdUEVB8oQ4Rew==}

  '@fastify/cookie@11.1.6':
    resolution: {integrity: sha512-qrbeQYm1FFLKdyEz810EceVcm5SpAZIWKLFfJJlhYvsUZTlbPbBiSXSWyt5aF/tBo9yy63SojZ3dU/vJ14BSWw==}

  '@fastify/deepmerge@3.2.4':
    resolution: {integrity: sha512-kc8GQq5gX9RRhw0rov3DMrN8wS8yRlxJRdDzsYwwdBV/wazuVgc/1K7CKL90tlvu3RlHan6Y0R0aE3nJtBz2eQ==}

  '@fastify/error@4.3.0':
    resolution: {integrity: sha512-mtIdc4R7HnUMOuUDQgnJkEF+Omr2p3JrSSJ44+RME/eAQ5TqdDy5MvXAjze/RyVHhJckuJKkXnMhKfPmFMKqyA==}

  '@fastify/fast-json-stringify-compiler@5.2.0':
    resolution: {integrity: sha512-LPTVA0w4oPITWHAvox9NgI1rDSrjUnjxX6QN5MCb9FY+HqvDsUmgLucbj9eQakqC8lYwO7UgkDPHEQLJNl9vtg==}

  '@fastify/forwarded@3.1.2':
    resolution: {integrity: sha512-89WiRG+hW3VQSfCwg4Hb8b43PeyEX15K5+lEfsZ4EUth/FyOjS/lv8HsVuswUNXWiSnxMGNouE/fq/0w3VumHQ==}

  '@fastify/jwt@10.0.0':
    resolution: {integrity: sha512-2Qka3NiyNNcsfejMUvyzot1T4UYIzzcbkFGDdVyrl344fRZ/WkD6VFXOoXhxe2Pzf3LpJNkoSxUM4Ru4DVgkYA==}

  '@fastify/jwt@10.2.9':
    resolution: {integrity: sha512-jkjTnL6MVKuSw/cyP9ax1N7gY3/ISNzvKC6hlGF2y4AU5kLN9BuI0VqNxBjnbZa3qZp+jwVFVkxhn7kYrmF//w==}

  '@fastify/merge-json-schemas@0.2.2':
    resolution: {integrity: sha512-d/gx9sRbUCVgGRGzma46wLcwiY8noTqO2Nmjg/vbTARxHRE5bdh5PIL8s97Lt1X7ScRWRW52eVYxwIoPwIdVUA==}

  '@fastify/proxy-addr@5.1.3':
    resolution: {integrity: sha512-ptgIgB+abBNTs5lsKNvFaKMCauPaTOE6ZIjxJr3FxCLehmYQQKYGg4srwwNICR9QQlFrYw59jWAo+i9GalVCaw==}

  '@google-cloud/paginator@5.0.2':
    resolution: {integrity: sha512-DJS3s0OVH4zFDB1PzjxAsHqJT6sKVbRwwML0ZBP9PbU7Yebtu/7SWMRzvO2J3nUi9pRNITCfu4LJeooM2w4pjg==}
    engines: {node: '>=14.0.0'}

  '@google-cloud/projectify@4.0.0':
    resolution: {integrity: sha512-MmaX6HeSvyPbWGwFq7mXdo0uQZLGBYCwziiLIGq5JVX+/bdI3SAq6bP98trV5eTWfLuvsMcIC1YJOF2vfteLFA==}
    engines: {node: '>=14.0.0'}

  '@google-cloud/promisify@4.0.0':
    resolution: {integrity: sha512-Orxzlfb9c67A15cq2JQEyVc7wEsmFBmHjZWZYQMUyJ1qivXyMwdyNOs9odi79hze+2zqdTtu1E19IM/FtqZ10g==}
    engines: {node: '>=14'}

  '@google-cloud/storage@7.22.0':
    resolution: {integrity: sha512-W98gTQOAntEeEQ7/pZxSQXxfUO5CiQcXJRsxBpUa6UU25n8YN/VtogPBi0H+MAmUrn/6bY/sBhFansoWEsr2/g==}
    engines: {node: '>=18'}

  '@hapi/boom@10.0.0':
    resolution: {integrity: sha512-1YVs9tLHhypBqqinKQRqh7FUERIolarQApO37OWkzD+z6y6USi871Sv746zBPKcIOBuI6g6y4FrwX87mmJ90Gg==}

  '@hapi/hoek@10.0.1':
    resolution: {integrity: sha512-CvlW7jmOhWzuqOqiJQ3rQVLMcREh0eel4IBnxDx2FAcK8g7qoJRQK4L1CPBASoCY6y8e6zuCy3f2g+HWdkzcMw==}

  '@inquirer/external-editor@1.0.3':
    resolution: {integrity: sha512-RWbSrDiYmO4LbejWY7ttpxczuwQyZLBUyygsA9Nsv95hpzUWwnNTVQmAq3xuh7vNwCp07UTmE5i11XAEExx4RA==}
    engines: {node: '>=18'}
    peerDependencies:
      '@types/node': '>=18'
    peerDependenciesMeta:
      '@types/node':
        optional: true

  '@isaacs/fs-minipass@4.0.1':
    resolution: {integrity: sha512-wgm9Ehl2jpeqP3zw/7mo3kRHFp5MEDhqAdwy1fTGkHAwnkGOVsgpvQhL8B5n1qlb01jV3n/bI0ZfZp5lWA1k4w==}
    engines: {node: '>=18.0.0'}

  '@jridgewell/sourcemap-codec@1.6.0':
    resolution: {integrity: sha512-T7jf+5zgsZHwNJ4lvQ7/aezbyk0nNX+zJVWpmHA7VYsEx7a7qr5Rg5IbtJFqkgze5Y2sruq1RUY8Q837Od7iFw==}

  '@jsdevtools/ono@7.1.3':
    resolution: {integrity: sha512-4JQNk+3mVzK3xh2rqd6RB4J46qUR19azEHBneZyTZM+c456qOrbbM/5xcR8huNCCcbVt7+UmizG6GuUvPvKUYg==}

  '@jsep-plugin/assignment@1.4.0':
    resolution: {integrity: sha512-nw2Px23Eirx0PFTVoPrb3FEq9Wkmg6vxcDtt38MtBCf1G0tjLCB9cK+3seOXyiw+6+aalgYhvJabQbWwMVKlEQ==}
    engines: {node: '>= 10.16.0'}
    peerDependencies:
      jsep: ^0.4.0||^1.0.0

  '@jsep-plugin/regex@1.1.0':
    resolution: {integrity: sha512-2Vkbda+XRjK6VTI6Lrh0sNBuMT8mZ51EhqMvO+V2rSdmqjs7NAGssxPZfkL23EFzYfSrvxyd1ZjOdqPQMM50og==}
    engines: {node: '>= 10.16.0'}
    peerDependencies:
      jsep: ^0.4.0||^1.0.0

  '@kubernetes/client-node@1.4.0':
    resolution: {integrity: sha512-Zge3YvF7DJi264dU1b3wb/GmzR99JhUpqTvp+VGHfwZT+g7EOOYNScDJNZwXy9cszyIGPIs0VHr+kk8e95qqrA==}

  '@loaderkit/resolve@1.0.6':
    resolution: {integrity: sha512-G8FdIoF5CypfwmD9rl8BXod5HDn8JqB0CCNBXDTaRZ+yRYhARrrSToX1zg1zy9jX3zLqigsELwhT4gNtkdQAUg==}

  '@lukeed/ms@2.0.2':
    resolution: {integrity: sha512-9I2Zn6+NJLfaGoz9jN3lpwDgAYvfGeNYdbAIjJOqzs4Tpc+VU3Jqq4IofSUBKajiDS8k9fZIg18/z13mpk1bsA==}
    engines: {node: '>=8'}

  '@manypkg/find-root@1.1.0':
    resolution: {integrity: sha512-mki5uBvhHzO8kYYix/WRy2WX8S3B5wdVSc9D6KcU5lQNglP2yt58/VfLuAK49glRXChosY8ap2oJ1qgma3GUVA==}

  '@manypkg/get-packages@1.1.3':
    resolution: {integrity: sha512-fo+QhuU3qE/2TQMQmbVMqaQ6EWbMhi4ABWP+O4AM1NqPBuy0OrApV5LO6BrrgnhtAHS2NH6RrVk9OL181tTi8A==}

  '@marcbachmann/cel-js@8.0.0':
    resolution: {integrity: sha512-oaTrAziGr3zDLFiMt/yLU3nZuRMawyWQB5X1a0I7s9eGy3JYzX9l8ZXXHyMd64nzbeVFZTewuUShwsZQdK6UCA==}
    engines: {node: '>=20.19.0'}
    hasBin: true

  '@nodable/entities@3.1.0':
    resolution: {integrity: sha512-LsS/DjHr+uDM647Gru/cA8+J3a3HfhttwCKLyuoyN7yXTFCxKBtSgMQBvrW9yNPa2/zDRUNuGPaH5QUFoa4arQ==}

  '@nodelib/fs.scandir@2.1.5':
    resolution: {integrity: sha512-vq24Bq3ym5HEQm2NKCr3yXDwjc7vTsEThRDnkp2DK9p1uqLR+DHurm/NOTo0KG7HYHU7eppKZj3MyqYuMBf62g==}
    engines: {node: '>= 8'}

  '@nodelib/fs.stat@2.0.5':
    resolution: {integrity: sha512-RkhPPp2zrqDAQA/2jNhnztcPAlv64XdhIp7a7454A5ovI7Bukxgt7MX7udwAu3zg1DcpPU0rz3VV1SeaqvY4+A==}
    engines: {node: '>= 8'}

  '@nodelib/fs.walk@1.2.8':
    resolution: {integrity: sha512-oGB+UxlgWcgQkgwo8GcEGwemoTFt3FIO9ababBmaGwXIoBKZ+GTy0pP185beGg7Llih/NSHSV2XAs1lnznocSg==}
    engines: {node: '>= 8'}

  '@oxc-project/types@0.163.0':
    resolution: {integrity: sha512-qhrnX/CaAe5hmDfzReWpZifJ7hJ7hfR4ChsDF355GjyoQAJjB2wXy5aFvJqpNCu1sEevUO45REl7JgtF1X+y8w==}

  '@pinojs/redact@0.4.0':
    resolution: {integrity: sha512-k2ENnmBugE/rzQfEcdWHcCY+/FM3VLzH9cYEsbdsoqrvzAKRhUZeRNhAZvB8OitQJ1TBed3yqWtdjzS6wJKBwg==}

  '@pnpm/config.env-replace@1.1.0':
    resolution: {integrity: sha512-htyl8TWnKL7K/ESFa1oW2UB5lVDxuF5DpM7tBi6Hu2LNL3mWkIzNLG6N4zoCUP1lCKNxWy/3iu8mS8MvToGd6w==}
    engines: {node: '>=12.22.0'}

  '@pnpm/network.ca-file@1.0.2':
    resolution: {integrity: sha512-YcPQ8a0jwYU9bTdJDpXjMi7Brhkr1mXsXrUJvjqM2mQDgkRiz8jFaQGOdaLxgjtUfQgZhKy/O3cG/YwmgKaxLA==}
    engines: {node: '>=12.22.0'}

  '@pnpm/npm-conf@3.0.3':
    resolution: {integrity: sha512-//0sR/cow/s4ICQaYoAobOl4aU8cjU6x/V24V7XkKotb9+O+3zySIYp146vpaobYHnxa4pZX8NkV54Z5AwbDKA==}
    engines: {node: '>=12'}

  '@publint/pack@0.1.7':
    resolution: {integrity: sha512-4EDEmvxWtgsCnnVeBvtFIFZtUhPPt1+bA9JrSwU4Sa//6oKtzCSlGGXYJr44OD9aGISymbieJ4mCKHUygUDU+g==}
    engines: {node: '>=18'}

  '@rolldown/binding-android-arm-eabi@1.5.1':
    resolution: {integrity: sha512-ZGJ1GJMeVhFHiNbnHbct7YzanG2lBXfP1hiKVck278QOe2jQhPttXQ+euA1UbwrR9QgL057bMzJZVICpFnbXAQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm]
    os: [android]

  '@rolldown/binding-android-arm64@1.5.1':
    resolution: {integrity: sha512-ZGDeOW5VTJjqNGBccaRLQ2xCU8FmeZ/7uKLGt8ud2CrhCtOf77ejZvVqifZPfKDtVd3DLC+zRYuRj3VDpFcGbw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [android]

  '@rolldown/binding-darwin-arm64@1.5.1':
    resolution: {integrity: sha512-rLXMSLD/YiQp+rvjB8lQZXILCLvt1fXTUkHF72tkCo0YaKA4zHD/L3KltDIWybiiFCixlfFeZxcC/wNnTNRzuA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [darwin]

  '@rolldown/binding-darwin-x64@1.5.1':
    resolution: {integrity: sha512-0jj1HVC0M+ofl/6/URm/LtD3YvOhyUsVjBtVvJyaNE4OAY8xLTz7M0+25YxHTPV/ryiAyEvGOSv1HTnUNd2DXQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [darwin]

  '@rolldown/binding-freebsd-x64@1.5.1':
    resolution: {integrity: sha512-pkyga8EVQe6g6JlPm8Qsx1UQSPKKV56b3FsZi7Gwm6ojrZYgsuxiqLsFlFmTT3yy3IqIJKgG+NHfUwocCtODxg==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [freebsd]

  '@rolldown/binding-linux-arm-gnueabihf@1.5.1':
    resolution: {integrity: sha512-rZmS50ekyXBRBIiVCIV1PJT/JBnaON/5wTHJprgz1vXGo8c+MsFviaR0BV9oveelE+uc1pg3cW/nPBrTAk7lgQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm]
    os: [linux]

  '@rolldown/binding-linux-arm64-gnu@1.5.1':
    resolution: {integrity: sha512-vvm+sVfYdnlvOS4dnwQcbb073UofKXT/zKkexXfOpo1JvYfLjQZypfQoKNLCmuft1+T4uvcNvmJKVAPox2gXbQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-arm64-musl@1.5.1':
    resolution: {integrity: sha512-JSgb8j4QgWrgy7jAahyXi9rzDO7NBWVcUsuQXm+D7EDMii26mmUzPgHdEHkHuSioRPMr294zYw6lE7biBM70wQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@rolldown/binding-linux-ppc64-gnu@1.5.1':
    resolution: {integrity: sha512-czYIoOm19bvWk25s7SANOyC7qVQsOXY53jB9qS2T78cR01JtuK4L0XITSatoc+/35HnigrKFIA/aIhzhm/TvTA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [ppc64]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-s390x-gnu@1.5.1':
    resolution: {integrity: sha512-RIlcvgIY44YYm+BpfnMjA8q99+5mXB+ZCmD51hQgva4Hvly1sGxsMEvfYdW+dVlxlvw2xkW7u2LrxSK1MP/ofA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [s390x]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-x64-gnu@1.5.1':
    resolution: {integrity: sha512-yzBS3zezW2JNz2r7yaMNafe5A6bJ+Tno/ZaKPsNDF6Kocor7Km+Hom+OBOw00FwtwfFT7d0uIlT+7S8yT+D45Q==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-x64-musl@1.5.1':
    resolution: {integrity: sha512-kdjVQjMca17YQINBABfgA8VTjD+T99DEtIqvRfb7RSOuzNu1L0X7SqPJ05uAVkMX9U3TddfWB4dGiBhNwZo1jg==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@rolldown/binding-openharmony-arm64@1.5.1':
    resolution: {integrity: sha512-MuRe65OibGqW1SaXKIZHnnVqMYlbXeSWZyHs5eKjCDVtY/iQGNsK8Tuz2DphcZI9XXBKccpEPQXw2tFwoPmgHQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [openharmony]

  '@rolldown/binding-wasm32-wasi@1.5.1':
    resolution: {integrity: sha512-Uo9BtMJVVStHrMSkvo2Q2vzPt5lfpUyQe1QYP9qBQhJP2uYmJNrCY+uZjoc79qSJS3b7zDZKgXAWjS0nbqrQqg==}
    engines: {node: ^20.19.0 || ^22.13.0 || >=23.5.0}
    cpu: [wasm32]

  '@rolldown/binding-win32-arm64-msvc@1.5.1':
    resolution: {integrity: sha512-69FF2FOqQQRH/HOyqBmhYrjc9bm4nJC78xT4dd+CBtulJR7Srzo1wDAzonfR3aPR9F1BMINQPI4ktAZ9genu7A==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [win32]

  '@rolldown/binding-win32-x64-msvc@1.5.1':
    resolution: {integrity: sha512-I2xXFSIQL7tWyHfSSlDvzPH/wi9dF4vUNtMjKwQHQxCenDcRKeOjPNquunqPk6hbHDMkMp5nsz3laQ6WXU0Kig==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [win32]

  '@rolldown/pluginutils@1.1.2':
    resolution: {integrity: sha512-9r1cDtD0TxNBF9lVoW3Xj29xy+K+6581w4SN++wpqCDp+PG7i6hL1iU6H3pxy0ULkApALahn4s8uvN/AsKAIWA==}

  '@sinclair/typebox@0.25.21':
    resolution: {integrity: sha512-gFukHN4t8K4+wVC+ECqeqwzBDeFeTzBXroBTqE6vcWrQGbEUpHO7LYdG0f4xnvYq4VOEwITSlHlp0JBAIFMS/g==}

  '@sindresorhus/is@4.6.0':
    resolution: {integrity: sha512-t09vSN3MdfsyCHoFcTRCH/iUtG7OJ0CsjzB8cjAmKc/va/kIgeDI/TxsigdncE/4be734m0cvIYwNaV4i2XqAw==}
    engines: {node: '>=10'}

  '@smithy/core@3.43.3':
    resolution: {integrity: sha512-rCI4izVySauHo8TDsINIL/iaNoobsAG3jDJC+7+vDv7z1m5RCDaVR7kD5LbACVAG6f2Q62O6D5YOPYQsIUputw==}
    engines: {node: '>=18.0.0'}

  '@smithy/credential-provider-imds@4.6.0':
    resolution: {integrity: sha512-cqIzl6UkKl2O/KvGhO0Ebgq72POAsYp6n65n5Zh2CtCCcCaMsaG0D8f58j0uI/M7YlYn9Lplc6e/jtQzCc/bOA==}
    engines: {node: '>=18.0.0'}

  '@smithy/fetch-http-handler@5.8.1':
    resolution: {integrity: sha512-h8BdMUrUBhMhMaeK7QqAdINRZezCGuYOCpcOZZ1ewxbHST9rdTd09xwNpvLTYfzDRehxQiReK4SKbdYZxBA+ew==}
    engines: {node: '>=18.0.0'}

  '@smithy/node-http-handler@4.14.2':
    resolution: {integrity: sha512-i1uORV1v3qBqP43ayRKzIdm1q5x14tf8N4Dd06/QUX1Szm6VxHMrTsu20X5E63UFsaNZCRjI4SXG0jDmqYa+3w==}
    engines: {node: '>=18.0.0'}

  '@smithy/signature-v4@5.7.6':
    resolution: {integrity: sha512-pUD4rYByPT0JzealoFbIO5XkyeJxYjrXCjMAdKL16pOKH4aVIY3PnD3RUfWrHv0/NLxQDV4r/uS6RVDdB3sANw==}
    engines: {node: '>=18.0.0'}

  '@smithy/types@4.21.0':
    resolution: {integrity: sha512-4zXqqxCPZFUQ5ByaqaCrMCiaKo2aJ7df05sVEy+hdWMtDzNXIkPoy8S0ZpgYZSrBAii/3YtLAAkfq92lNeEd0g==}
    engines: {node: '>=18.0.0'}

  '@standard-schema/spec@1.1.0':
    resolution: {integrity: sha512-l2aFy5jALhniG5HgqrD6jXLi/rUWrKvqN/qJx6yoJsgKhblVd+iqqU4RCXavm/jPityDo5TCvKMnpjKnOriy0w==}

  '@szmarczak/http-timer@4.0.6':
    resolution: {integrity: sha512-4BAffykYOgO+5nzBWYwE3W90sBgLJoUPRWWcL8wlyiM8IB8ipJz3UMJ9KXQd1RKQXpKp8Tutn80HZtWsu2u76w==}
    engines: {node: '>=10'}

  '@tootallnate/once@2.0.1':
    resolution: {integrity: sha512-HqmEUIGRJ5fSXchkVgR5F7qn48bDBzv0kWj/Kfu5e6uci4UlEeng4331LnBkWffb++Ei3FOVLxo8JJWMFBDMeQ==}
    engines: {node: '>= 10'}

  '@turbo/darwin-64@2.11.14':
    resolution: {integrity: sha512-ti7YYdhZf2RemBVwDAl1fp3GfpnmSX/mT6tfMzAroFhg6r/b4fB+bTUGLCH8sHDe4Bg2uy91mM4ASsrc84NDRg==}
    cpu: [x64]
    os: [darwin]

  '@turbo/darwin-arm64@2.11.14':
    resolution: {integrity: sha512-4kT3JrXkyn9DHvBmwkFJBxN1uz83cXoHl/JSlwyi2QADpVhb63Wj8ItRFNssOQcIl5siU44EL0eiXz7JIBQrng==}
    cpu: [arm64]
    os: [darwin]

  '@turbo/linux-64@2.11.14':
    resolution: {integrity: sha512-AqmDeAQy8w4ABe4PQ9letFbE6OW/2VZu+O6yG9mxTPoXtc4kMR3sG6k4oJnzrt01bc7S5csVgxL80zqbp8NMOA==}
    cpu: [x64]
    os: [android, linux]

  '@turbo/linux-arm64@2.11.14':
    resolution: {integrity: sha512-iOWbqKASlqtE0hvOAgvdxZkAeC/oeZIzkGNpwjXFHZh+VpGo83PkB5e+LHY04f0/0xxOfCTD75fQ4QCKjGk6Mw==}
    cpu: [arm64]
    os: [android, linux]

  '@turbo/windows-64@2.11.14':
    resolution: {integrity: sha512-Yg1b0RZLzcahJiaJKkYdPkFzZjrNBoffe+3moSXsXlHQQD5SW7hrn6xLhwtRdUCjK3wmQbaM9Dt/vKoNun2O5Q==}
    cpu: [x64]
    os: [win32]

  '@turbo/windows-arm64@2.11.14':
    resolution: {integrity: sha512-jPN+YTn5XkP7OY8Wh2qhdbF4XuBCFjIJDAwse2Vp3hHVCxGnosnKYr4bf7Mm1qECxWdeipFObb9WMhA3fvhEAA==}
    cpu: [arm64]
    os: [win32]

  '@types/caseless@0.12.5':
    resolution: {integrity: sha512-hWtVTC2q7hc7xZ/RLbxapMvDMgUnDvKvMOpKal4DrMyfGBUfB1oKaZlIRr6mJL+If3bAP6sV/QneGzF6tJjZDg==}

  '@types/chai@5.2.3':
    resolution: {integrity: sha512-Mw558oeA9fFbv65/y4mHtXDs9bPnFMZAL/jxdPFUpOHHIXX91mcgEHbS5Lahr+pwZFR8A7GQleRWeI6cGFC2UA==}

  '@types/cli-progress@3.11.6':
    resolution: {integrity: sha512-cE3+jb9WRlu+uOSAugewNpITJDt1VF8dHOopPO4IABFc3SXYL5WE/+PTz/FCdZRRfIujiWW3n3aMbv1eIGVRWA==}

  '@types/cross-spawn@6.0.6':
    resolution: {integrity: sha512-fXRhhUkG4H3TQk5dBhQ7m/JDdSNHKwR2BBia62lhwEIq9xGiQKLxd6LymNhn47SjXhsUEPmxi+PKw2OkW4LLjA==}

  '@types/deep-eql@4.0.2':
    resolution: {integrity: sha512-c9h9dVVMigMPc4bwTvC5dxqtqJZwQPePsWjPlpSOnojbor6pGqdk541lfA7AqFQr5pB1BRdq0juY9db81BwyFw==}

  '@types/estree@1.0.11':
    resolution: {integrity: sha512-YBdNe5JcjYR0sPhJW1QIeRCmI11YhYvaRuGCs9+WCeTTb+Yhb2BE2XMe5/wAqF10FK5g3+q1PDhQABfT7aX0gg==}

  '@types/js-yaml@4.0.9':
    resolution: {integrity: sha512-k4MGaQl5TGo/iipqb2UDG2UwjXziSWkh0uysQelTlJpX1qGlpUZYm8PnO4DxG1qBomtJUdYJ6qR6xdIah10JLg==}

  '@types/json-schema@7.0.15':
    resolution: {integrity: sha512-5+fP8P8MFNC+AyZCDxrB2pkZFPGzqQWUzpSeuuVLvm8VMcorNYavBqoFcxK8bQz4Qsbn4oUEEem4wDLfcysGHA==}

  '@types/lodash@4.17.28':
    resolution: {integrity: sha512-2iP9dTMtHQOGZq086o7CyIVz5h3hCS7xqG1dZg3hfbxqcB5/ZaFD+vOp9ebR8YlbCQr84OQjBiv/qgITjHSrYA==}

  '@types/node-fetch@2.6.13':
    resolution: {integrity: sha512-QGpRVpzSaUs30JBSGPjOg4Uveu384erbHBoT1zeONvyCfwQxIkUshLAOqN/k9EjGviPRmWTTe6aH2qySWKTVSw==}

  '@types/node@12.20.55':
    resolution: {integrity: sha512-J8xLz7q2OFulZ2cyGTLE1TbbZcjpno7FaN6zdJNrgAdrJ+DZzh/uFR6YrTb4C+nXakvud8Q4+rbhoIWlYQbUFQ==}

  '@types/node@20.19.43':
    resolution: {integrity: sha512-6oYBAi5ikg4Pl+kGsoYtawUMBT2zZMCvPNF7pVLnHZfd1zf38DRiWn/gT01RYCdUqkv7Fhr+C9ot4/tb+2sVvA==}

  '@types/node@24.19.5':
    resolution: {integrity: sha512-ec/rFZqAUZi/EC7ULlCz+5PA1LhVyJRuKosNWxIwxqmTBl2s3HrNfHePxJboPKzzjPl4POoSp1b0bSyrjz2sRQ==}

  '@types/node@25.9.13':
    resolution: {integrity: sha512-vzPPlEs2Veumo9M6+khDmALe3ToEonwvctSNFye/nwEFS3KhUzyxCKfZkbZLnDi03qF4PfUiB81X7thgjAbntg==}

  '@types/picomatch@4.0.3':
    resolution: {integrity: sha512-iG0T6+nYJ9FAPmx9SsUlnwcq1ZVRuCXcVEvWnntoPlrOpwtSTKNDC9uVAxTsC3PUvJ+99n4RpAcNgBbHX3JSnQ==}

  '@types/request@2.48.13':
    resolution: {integrity: sha512-FGJ6udDNUCjd19pp0Q3iTiDkwhYup7J8hpMW9c4k53NrccQFFWKRho6hvtPPEhnXWKvukfwAlB6DbDz4yhH5Gg==}

  '@types/responselike@1.0.0':
    resolution: {integrity: sha512-85Y2BjiufFzaMIlvJDvTTB8Fxl2xfLo4HgmHzVBz08w4wDePCTjYw66PdrolO0kzli3yam/YCgRufyo1DdQVTA==}

  '@types/semver@7.8.0':
    resolution: {integrity: sha512-1mAINjtQCXXeLkJ9ehXkwOcBpqtLxiVtKhpUf83DdRNdQKV0iXZpaHYqRr7nj+wvxuJzoAmAwXI+sCNMv1CzLQ==}

  '@types/send@1.2.1':
    resolution: {integrity: sha512-arsCikDvlU99zl1g69TcAB3mzZPpxgw0UQnaHeC1Nwb015xp8bknZv5rIfri9xTOcMuaVgvabfIRA7PSZVuZIQ==}

  '@types/stream-buffers@3.0.8':
    resolution: {integrity: sha512-J+7VaHKNvlNPJPEJXX/fKa9DZtR/xPMwuIbe+yNOwp1YB+ApUOBv2aUpEoBJEi8nJgbgs1x8e73ttg0r1rSUdw==}

  '@types/tough-cookie@4.0.5':
    resolution: {integrity: sha512-/Ad8+nIOV7Rl++6f1BdKxFSMgmoqEoYbHRpPcx3JEfv8VRsQe9Z4mCXeJBzxs7mbHY/XOZZuXlRNfhpVPbs6ZA==}

  '@typescript/typescript-aix-ppc64@7.1.2':
    resolution: {integrity: sha512-YsNgZa+GznqU44qLeZgixR7cwSCJO9WHuI0bf7CtPV8Z1knfzy5kIU/I+P5b4BLtNNLyz6OAbDHLzCFN+jJLpg==}
    engines: {node: '>=16.20.0'}
    cpu: [ppc64]
    os: [aix]

  '@typescript/typescript-android-arm64@7.1.2':
    resolution: {integrity: sha512-n2PyVOnlJtU4vqVxi2U3DknIcKjuGwGgXBiOjo3UOmF2isK3a14iZGTeNBjUZSGcmaU2t8OBuEXOtq3oPv5Iqw==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [android]

  '@typescript/typescript-darwin-arm64@7.1.2':
    resolution: {integrity: sha512-ROVgh8dtipoZEPF/9iT0KXjmSYYqEvJkE0lZ04hCOXuJM7aaZk/cqorkjTTxTg5flNNmgTkinIMKLso7xsqQAA==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [darwin]

  '@typescript/typescript-darwin-x64@7.1.2':
    resolution: {integrity: sha512-M6lYqP/RRk/R7qhC1/1w529Ta9j+xPmPC07VVqJffPRDcSeV6gapFu3z6kpjv8pt5D3ukjjonG7OZ+6laa4A9Q==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [darwin]

  '@typescript/typescript-freebsd-arm64@7.1.2':
    resolution: {integrity: sha512-HwXqnoIqGZw5Tqkg6rErOfs2LSsvQDJ1+QwoPVVVlS5UI9mUIc0/h+yAO6guvSn4gg9RqfcvxP2kcIIV4CxGGw==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [freebsd]

  '@typescript/typescript-freebsd-x64@7.1.2':
    resolution: {integrity: sha512-rrb0b6dPAgqvLCu6/dz7+urwmnikpWlbo7f75GjZTL1yZzM0KTiDH3o+2uKorWW0U2+EoUHnzDxMKKWOFXB/0A==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [freebsd]

  '@typescript/typescript-linux-arm64@7.1.2':
    resolution: {integrity: sha512-zq0kYEeJC23DfgGqh8muxOJEAhNxbWpsHpjz1iSex7sO7mX5tGZsLPmIGQO7IkJPQYNLxSQRX4FHpvH094uT1w==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [linux]

  '@typescript/typescript-linux-arm@7.1.2':
    resolution: {integrity: sha512-FyanH4+/SarhqHEKDgTEObfKxoIWAlyMCwU37gAoZY9S3Fz6IOttqXQzL4QWac2hGZglbLw8RWyNiDcU9gGO0Q==}
    engines: {node: '>=16.20.0'}
    cpu: [arm]
    os: [linux]

  '@typescript/typescript-linux-loong64@7.1.2':
    resolution: {integrity: sha512-0KSGwfqibTsLMvWZ7Y7jqZNeGYLpi8ckcbW9Ucm9/nuyIrbo305TcQcpDw0Cr+Mq5+LNnCLyYBjAsqtOb9q13w==}
    engines: {node: '>=16.20.0'}
    cpu: [loong64]
    os: [linux]

  '@typescript/typescript-linux-mips64el@7.1.2':
    resolution: {integrity: sha512-XOOBsphHfdsTli6N7YE7NjkEVimdEABnlM1uebgI7nkmPJfJNjWcx9+y90UnKL/vY6w84XriVtClZySTb4VUTQ==}
    engines: {node: '>=16.20.0'}
    cpu: [mips64el]
    os: [linux]

  '@typescript/typescript-linux-ppc64@7.1.2':
    resolution: {integrity: sha512-39qp4v0NxL4XMmTpFks6IMSgsDmJnXKXCF7X/QQav3saRdETDIqd2CVN+z3zr/h9xywlwSt3/d+Wf7lmcn3Yow==}
    engines: {node: '>=16.20.0'}
    cpu: [ppc64]
    os: [linux]

  '@typescript/typescript-linux-riscv64@7.1.2':
    resolution: {integrity: sha512-DLoZiLLG20x0PijSJ6dNzxrrzyTNRSzxg5tJQitP1kUp7noNuaZgVR2LGBnv0/wZQzvTNJZZ1JY5Accsu5GLXQ==}
    engines: {node: '>=16.20.0'}
    cpu: [riscv64]
    os: [linux]

  '@typescript/typescript-linux-s390x@7.1.2':
    resolution: {integrity: sha512-QM2qw0r6ipAknjGP+MAudLz8A6AWOy+Omy0MI7sFGRfP4XqcHOStZLS4IQa24wyfB6IilEo0jBnEcBpmIcRwyQ==}
    engines: {node: '>=16.20.0'}
    cpu: [s390x]
    os: [linux]

  '@typescript/typescript-linux-x64@7.1.2':
    resolution: {integrity: sha512-LSv/JtN5OWFCbptROBUlqgGaYF1f7oF8jDCvrZiGIUQJZZEfCWI6QPVzV3L/o8at0PavPSzrjVhfUPdpJvg0cg==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [linux]

  '@typescript/typescript-netbsd-arm64@7.1.2':
    resolution: {integrity: sha512-SIdelBM3Ez7gnKRKX7E+G3amRZxOfFOXNBG1+ctQ2o1WwXu1xv9vFUJZMNtEphmAA+X/kn1qMICra3Ere6xnBw==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [netbsd]

  '@typescript/typescript-netbsd-x64@7.1.2':
    resolution: {integrity: sha512-2ARc0RcV2C4ZMk5IGY2F7CwxQG109haDqKhW/ipjcqwcpirBA6Hsco80Fd1BEmEsEZZxRCNRsOTYDmry4hmvjg==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [netbsd]

  '@typescript/typescript-openbsd-arm64@7.1.2':
    resolution: {integrity: sha512-7jGJg4ONS55EDZ1XM9NjAh8KMzs12d8Z5D9fNmXZCENUV9w9DsbTi6+tuJkZz+duv/2qwG4DN/uAjl/Hjld/mw==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [openbsd]

  '@typescript/typescript-openbsd-x64@7.1.2':
    resolution: {integrity: sha512-9eVxgWWbFYKitj1QdWooGuGtkRi9/G0voRkavzDSofnCeKk66fGTRnpl77JoeQvrQURQu2NdbE6W+1giO6Mpnw==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [openbsd]

  '@typescript/typescript-sunos-x64@7.1.2':
    resolution: {integrity: sha512-o38jupUDH8Q+JE1i8CKZU4Qo54LTmpwXec0zajQ9L/hxSR/C/9NRYWa1oTM5KOBIAiPKThx5zCWNs0UNEfIeLg==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [sunos]

  '@typescript/typescript-win32-arm64@7.1.2':
    resolution: {integrity: sha512-rX04yghyJ/j+MHeTZ4tF+UEGxJd5ou3vN8/MhEP1HyiGwxDx+di6AWv7jfQppBW5L31d9eIraIgkI64SDwYiFA==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [win32]

  '@typescript/typescript-win32-x64@7.1.2':
    resolution: {integrity: sha512-SNVdGaIOq1Ju3DwgbFp6ZgO3mLjR2Glav8VZkTVcfl3yrVVnU5XXKHLHzSNuuQzh/eB72A/+ekqeJ3vr8ofvgQ==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [win32]

  '@typespec/ts-http-runtime@0.3.11':
    resolution: {integrity: sha512-KZlacW7zFdcIOAcpNiV5U9fy0Tfgw7xdEc4rVyuUtQS+UR1Sn32PXuAz+AJ70Y0yzTWh62/pEEpFmWUJl6YySw==}
    engines: {node: '>=22.0.0'}

  '@verdaccio/auth@8.0.4':
    resolution: {integrity: sha512-hB7LU0Et6l3zkVmGV2SBEcMLCixUR26otiJVb7CpxnU1/j8BxWNVX9/HnwG16vLwXsSICUq4Ez+qROE/GdxLgQ==}
    engines: {node: '>=18'}

  '@verdaccio/config@8.1.2':
    resolution: {integrity: sha512-GX8TcEHcFaMxdGVRlkFZGJJvEgsQS2jkA5WjV4xKhK3B7z5UOhr75zEqoqATfVPuBPBT6kM/QkvyAGq4W5GTaA==}
    engines: {node: '>=18'}

  '@verdaccio/core@8.1.2':
    resolution: {integrity: sha512-VtpBz9R61GTFUxPiQmBhCOffQZRJZMA2EXO/FzbaoNczm/Xt2KkDJq0PPwV5qmRGeouDRxEKUQ+caJGVN0W7Ww==}
    engines: {node: '>=18'}

  '@verdaccio/file-locking@13.0.1':
    resolution: {integrity: sha512-SZ9uxnQKppiM+/67xTaaBP4AZ/Q+weUB22ci1gF861icYWhWFu3njA3ofYig/4yNqkYRVEKVAIwnH97BaBEYbg==}
    engines: {node: '>=18'}

  '@verdaccio/hooks@8.0.4':
    resolution: {integrity: sha512-FJRCe7pH8c1pCqf7BVwKwCtvN63HMQhM6991qQwBS8CgZf86a1TY9TMxW1ICSHqD+jPidtLq+6W2s+bfaiHwJA==}
    engines: {node: '>=18'}

  '@verdaccio/loaders@8.0.3':
    resolution: {integrity: sha512-QG7zmQ9YuJgkC63zAMXP0IWafT9wvv/VWx97l0aaWLdXfJqK/l7+B7FgaEK0uZxq92Z+fU6tGaw5h2oe6XIFTg==}
    engines: {node: '>=18'}

  '@verdaccio/local-storage-legacy@11.3.4':
    resolution: {integrity: sha512-YdHF9hsn4OhZf1v0rQITtQt5qYn2zw8crHEhW54P0/OgxB5HPxxs93woUh/f0yqftIdB545o5Q38d7AuVgBWvg==}
    engines: {node: '>=18'}

  '@verdaccio/logger-commons@8.0.3':
    resolution: {integrity: sha512-EpNnGYtzZd5ZPKOBTllu6cYn6oX2U67RGzI/390T2MRSsX+HBYVSw8JSaqzsgpg7khXL1U2iQvNI5SVfItLJ0w==}
    engines: {node: '>=18'}

  '@verdaccio/logger-prettify@8.0.1':
    resolution: {integrity: sha512-49a5LTi90TxjQPBk7rZUf0qCorAjOopq7uQzGRro6dOEFmyaZ/K2sNiOuRFJzVuC8C8jL/zPlJiln1vm5HsAMA==}
    engines: {node: '>=18'}

  '@verdaccio/logger@8.0.3':
    resolution: {integrity: sha512-fngfyx6gUX416UYL0nqJy2yy0AxKFsfXppy6L4Dggvxu3A/auQucBtiHUj8J02jc4C1HAPTdvwIpt79Uxjr3qg==}
    engines: {node: '>=18'}

  '@verdaccio/middleware@8.0.5':
    resolution: {integrity: sha512-jhs7oE4KKuVRrudyk3mOF0yfWelBSi8s7moAHO+bJQwpXNpMNsGFuVRpF/8zBbqSEJshMukxcQYIeKusnsL24A==}
    engines: {node: '>=18'}

  '@verdaccio/package-filter@13.0.3':
    resolution: {integrity: sha512-kfchn7GTxjfpcZqe1kwy9ZfYc2oCYVdzWHz2Nw5RLqpA+tIar5kS2GqlGpOLU7qYfPqDLQcHiv69PtxRstGtew==}
    engines: {node: '>=18'}

  '@verdaccio/search-indexer@8.0.2':
    resolution: {integrity: sha512-Pd2vGmb69pMuZj+WyiUMcbPU9H9Zfm0xHy0p2jDhb4PfT0rnoGgM0a7GxlmywsRuIM5obm4OCUZdhw0N8BnwYw==}
    engines: {node: '>=18'}

  '@verdaccio/signature@8.0.3':
    resolution: {integrity: sha512-EBaBMI3aHHdGk+1gABPye/lo5ey7ilRJJtFFaqI7nIup4xC5U6N2Z1ULtKqk/ubzB1O82vDuE2ZFnK8qe6rImg==}
    engines: {node: '>=18'}

  '@verdaccio/streams@10.2.5':
    resolution: {integrity: sha512-nVnTYeMJ7h131Nkv2svqZCfL5aDkJbwUvQd4OGXssbJJR5BfB2PzNq8TD45lEXIBW3EMMMFs7mVY789ds9soIA==}
    engines: {node: '>=12', npm: '>=5'}

  '@verdaccio/tarball@13.0.3':
    resolution: {integrity: sha512-BKdksIRaqhrptP6JmVW71TeUTuA1hHWcGeEabSDzYgi1PXgLS9l8On3HWLs+TZ93PRtTjZiZJGCJPbqoy5itvg==}
    engines: {node: '>=18'}

  '@verdaccio/ui-theme@9.0.0-next-9.21':
    resolution: {integrity: sha512-w423IDgBOTmUW94CF84bXosW9Kg6khNhbGxCAPEOtE7yZUyASMxoZP14Ro3N2F492pd0Nd/MV3a//opI+SNPQA==}

  '@verdaccio/url@13.0.3':
    resolution: {integrity: sha512-BGH19Qc0pwoefyafJ100izQkgqKuuSF0EVdNjgipG8154yIluELxyliL8cqvTTDVZLVwz/CBuBq8IpUU9lhv9g==}
    engines: {node: '>=18'}

  '@verdaccio/utils@8.1.3':
    resolution: {integrity: sha512-tJ3XO0MaFe8gx9oiLBu3Jim8JVyJRC08c2Y4dfx3wd1j9HlVkiWnW5qYOoTHA4NfdMzugsBsI8GlX3v/y/EtPg==}
    engines: {node: '>=18'}

  '@vitest/expect@4.1.12':
    resolution: {integrity: sha512-vFlTt+YEu9WBpNjdGayNmlMVzrWPi1+sv853/7t2FU7hpO5gAFBKHzQmkCq5Xjpr+evegF2994LQT3hF3mRlqQ==}

  '@vitest/mocker@4.1.12':
    resolution: {integrity: sha512-fKShNpKZzupWZuY0z7egydvL0sqW4INEZBEExMBMAa6izlENEVHwoXgdaTCaBZ5fwlr4xf2o1wXC83n9RpO+NA==}
    peerDependencies:
      msw: ^2.4.9
      vite: ^6.0.0 || ^7.0.0 || ^8.0.0
    peerDependenciesMeta:
      msw:
        optional: true
      vite:
        optional: true

  '@vitest/pretty-format@4.1.12':
    resolution: {integrity: sha512-XW9O8+Mxx4VpCtkYdMJLZQQwsVryP9wk7cPKDxtXFfwSak6yRh5+2fep/Y0XF/ElBvJHq8bcYdi6aeuai0opZA==}

  '@vitest/runner@4.1.12':
    resolution: {integrity: sha512-NKlVKCr5QnCe8jijdMnmkpHHU+WTqiLFR6G0pHji9uRjXK9xJl1k1nTw6F3pOOj2PDcsDt2GKQMI7wIsaT491w==}

  '@vitest/snapshot@4.1.12':
    resolution: {integrity: sha512-ko1y1Qgb/slzQ9mr+b89Cuqud8WG1TKtsPD8r7ZUBdvVOGt85Af2HwCqHujrhwJq95hs/9RM7fcAPg57o1vlzw==}

  '@vitest/spy@4.1.12':
    resolution: {integrity: sha512-RGq9x4JNGNTZHEJxvN0oSiJjeSCExm0n2gZKKJZHY9cX5AVA6M7VJILBT3ZJ/tJ/0J9uWT7fETV9/btoi//vSg==}

  '@vitest/utils@4.1.12':
    resolution: {integrity: sha512-Q3awXrwOfEV+qc3WmO5ONyE0yO7Q1gQ9/oyHxGLZ/pl7N3NO/ZztqQwKLuwMkV+CA1JYSIeO3gkHnRDIo4AVaA==}

  JSONStream@1.3.5:
    resolution: {integrity: sha512-E+iruNOY8VV9s4JEbe1aNEm6MiszPRr/UfcHMz0TQh1BXSxHK+ASV1R6W4HpjBhSeS+54PIsAMCBmwD06LLsqQ==}
    hasBin: true

  abort-controller@3.0.0:
    resolution: {integrity: sha512-h8lQ8tacZYnR3vNQTgibj+tODHI5/+l06Au2Pcriv/Gmet0eaj4TwWH41sO9wnHDiQsEj19q0drzdWdeAHtweg==}
    engines: {node: '>=6.5'}

  abstract-logging@2.0.1:
    resolution: {integrity: sha512-2BjRTZxTPvheOvGbBslFSYOUkr+SjPtOnrLP33f+VIWLzezQpZcqVg7ja3L4dBXmzzgwT+a029jRx5PCi3JuiA==}

  accepts@1.3.9:
    resolution: {integrity: sha512-rE953YTErUDjIGLSJLf0OXT8AsdAFY8mI6ghNtJxWLNz5LqNYWCIJ8QfIZlDQI+QtmVUOGB59UrxMVdZ1Kni9Q==}
    engines: {node: '>= 0.6'}

  acorn@8.19.2:
    resolution: {integrity: sha512-UlXz1bm+5jr58+6wbIbp2doUeFW8j+aQzLQjdP5o3jymYJ4GzQcYgqEKrMXG+4GSaQ3UB6pF6TmtxQwLmLq6gA==}
    engines: {node: '>=0.4.0'}
    hasBin: true

  agent-base@6.0.2:
    resolution: {integrity: sha512-RZNwNclF7+MS/8bDg70amg32dyeZGZxiDuQmZxKLAlQjr3jGyLx+4Kkk58UO7D2QdgFIQCovuSuZESne6RG6XQ==}
    engines: {node: '>= 6.0.0'}

  agent-base@7.1.4:
    resolution: {integrity: sha512-MnA+YT8fwfJPgBx3m60MNqakm30XOkyIoH1y6huTQvC0PwZG7ki8NacLBcrPbNoo8vEZy7Jpuk7+jMO+CUovTQ==}
    engines: {node: '>= 14'}

  ajv-formats@3.0.1:
    resolution: {integrity: sha512-8iUql50EUR+uUcdRQ3HDqa6EVyo3docL8g5WJ3FNcWmu62IbkGUue/pEyLBW8VGKKucTPgqeks4fIU1DA4yowQ==}
    peerDependencies:
      ajv: ^8.0.0
    peerDependenciesMeta:
      ajv:
        optional: true

  ajv@8.18.0:
    resolution: {integrity: sha512-PlXPeEWMXMZ7sPYOHqmDyCJzcfNrUr3fGNKtezX14ykXOEIvyK81d+qydx89KY5O71FKMPaQ2vBfBFI5NHR63A==}

  ajv@8.20.0:
    resolution: {integrity: sha512-Thbli+OlOj+iMPYFBVBfJ3OmCAnaSyNn4M1vz9T6Gka5Jt9ba/HIR56joy65tY6kx/FCF5VXNB819Y7/GUrBGA==}

  ansi-colors@4.1.3:
    resolution: {integrity: sha512-/6w/C21Pm1A7aZitlI5Ni/2J6FFQN8i1Cvz3kHABAAbw93v/NlvKdVOqz7CCWz/3iv/JplRSEEZ83XION15ovw==}
    engines: {node: '>=6'}

  ansi-escapes@7.3.0:
    resolution: {integrity: sha512-BvU8nYgGQBxcmMuEeUEmNTvrMVjJNSH7RgW24vXexN4Ven6qCvy4TntnvlnwnMLTVlcRQQdbRY8NKnaIoeWDNg==}
    engines: {node: '>=18'}

  ansi-regex@5.0.1:
    resolution: {integrity: sha512-quJQXlTSUGL2LH9SUXo8VwsY4soanhgo6LNSm84E1LBcE8s3O0wpdiRzyR9z/ZZJMlMWv37qOOb9pdJlMUEKFQ==}
    engines: {node: '>=8'}

  ansi-regex@6.6.0:
    resolution: {integrity: sha512-XZ5apbzreCbXSKwPjJstu8R0zOi247w3XYwWxtwBXgpZrCyc1Ka7p9/xY0A9/diMewmHbEKz+FIraWaEWjlN5g==}
    engines: {node: '>=12'}

  ansi-styles@4.3.0:
    resolution: {integrity: sha512-zbB9rCJAT1rbjiVDb2hqKFHNYLxgtk8NURxZ3IZwD3F6NtxbXZQCnnSi1Lkx+IDohdPlFp222wVALIheZJQSEg==}
    engines: {node: '>=8'}

  any-promise@1.3.0:
    resolution: {integrity: sha512-7UvmKalWRt1wgjL1RrGxoSJW/0QZFIegpeGvZG9kjp8vrRu55XTHbwnqq2GpXm9uLbcuhxm3IqX9OB4MZR1b2A==}

  anynum@1.0.1:
    resolution: {integrity: sha512-N6//FLET/tXYNM/F6ABca1oH6fWB+KlTt909Le28WMDBk8oaT4vY17DCrwg2MvmuqUKt3Ni4N5dGJ/EoBgcO6A==}

  apache-arrow@21.2.0:
    resolution: {integrity: sha512-Hxe6Agq26gQOM954qpzYSllJBPJl+e16U5CkfuMUhLrNba+5nKkttIVlflaovN6oaTratqMGAO8H5u/aNhmHWQ==}
    hasBin: true

  apache-md5@1.1.8:
    resolution: {integrity: sha512-FCAJojipPn0bXjuEpjOOOMN8FZDkxfWWp4JGN9mifU2IhxvKyXZYqpzPHdnTSUpmPDy+tsslB6Z1g+Vg6nVbYA==}
    engines: {node: '>=8'}

  argparse@1.0.10:
    resolution: {integrity: sha512-o5Roy6tNG4SL/FOkCAN6RzjiakZS25RLYFrcMttJqbdd8BWrnA+fGz57iN5Pb06pvBGvl5gQ0B48dJlslXvoTg==}

  argparse@2.0.1:
    resolution: {integrity: sha512-8+9WqebbFzpX9OR+Wa6O29asIogeRMzcGtAINdpMHHyAg10f05aSFVBbcEqGf/PXw1EjAZ+q2/bEBg3DvurK3Q==}

  argparse@3.0.5:
    resolution: {integrity: sha512-U1dXhyJkpza1NJXMyVfCTWtELao3TFxb8BW060AdsHFNCOtfRxPCCB9vQTthvAJJv7WdSX1wFBc6r4/y/zeiyw==}

  array-flatten@1.1.1:
    resolution: {integrity: sha512-PCVAQswWemu6UdxsDFFX/+gVeYqKAod3D3UVm91jHwynguOwAvYPhx8nNlM++NqRcK6CxxpUafjmhIdKiHibqg==}

  array-union@2.1.0:
    resolution: {integrity: sha512-HGyxoOTYUyCM6stUe6EJgnd4EoewAI7zMdfqO+kGjnlZmBDz/cR5pf8r/cR4Wq60sL/p0IkcjUEEPwS3GFrIyw==}
    engines: {node: '>=8'}

  arrify@2.0.1:
    resolution: {integrity: sha512-3duEwti880xqi4eAMN8AyR4a0ByT90zoYdLlevfrvU43vb0YZwZVfxOgxWrLXXXpyugL0hNZc9G6BiB5B3nUug==}
    engines: {node: '>=8'}

  asn1.js@5.4.1:
    resolution: {integrity: sha512-+I//4cYPccV8LdmBLiX8CYvf9Sp3vQsrqu2QNXRcrbiWvcx/UdlFiqUJJzxRQxgsZmvhXhn4cSKeSmoFjVdupA==}

  asn1@0.2.6:
    resolution: {integrity: sha512-ix/FxPn0MDjeyJ7i/yoHGFt/EX6LyNbxSEhPPXODPL+KB0VPk86UYfL0lMdy+KCnv+fmvIzySwaK5COwqVbWTQ==}

  assert-plus@1.0.0:
    resolution: {integrity: sha512-NfJ4UzBCcQGLDlQq7nHxH+tv3kyZ0hHQqF5BO6J7tNJeP5do1llPr8dZ8zHonfhAu0PHAdMkSo+8o0wxg9lZWw==}
    engines: {node: '>=0.8'}

  assertion-error@2.0.1:
    resolution: {integrity: sha512-Izi8RQcffqCeNVgFigKli1ssklIbpHnCYc6AknXGYoB6grJqyeby7jv12JUQgmTAnIDnbck1uxksT4dzN3PWBA==}
    engines: {node: '>=12'}

  async-function@1.0.0:
    resolution: {integrity: sha512-hsU18Ae8CDTR6Kgu9DYf0EbCr/a5iGL0rytQDobUcdpYOKokk8LEjVphnXkDkgpi0wYVsqrXuP0bZxJaTqdgoA==}
    engines: {node: '>= 0.4'}

  async-generator-function@1.0.0:
    resolution: {integrity: sha512-+NAXNqgCrB95ya4Sr66i1CL2hqLVckAk7xwRYWdcm39/ELQ6YNn1aw5r0bdQtqNZgQpEWzc5yc/igXc7aL5SLA==}
    engines: {node: '>= 0.4'}

  async-retry@1.3.3:
    resolution: {integrity: sha512-wfr/jstw9xNi/0teMHrRW7dsz3Lt5ARhYNZ2ewpadnhaIp5mbALhOAP+EAdsC7t4Z6wqsDVv9+W6gm1Dk9mEyw==}

  async@3.2.6:
    resolution: {integrity: sha512-htCUDlxyyCLMgaM3xXg0C0LW2xqfuQ6p05pCEIsXuyQ+a1koYKTuBMzRNwmybfLgvJDMd0r1LTn4+E0Ti6C2AA==}

  asynckit@0.4.0:
    resolution: {integrity: sha512-Oei9OH4tRh0YqU3GxhX79dM/mwVgvbZJaSNaRk+bshkj0S5cfHcgYakreBjrHwatXKbz+IoIdYLxrKim2MjW0Q==}

  atomic-sleep@1.0.0:
    resolution: {integrity: sha512-kNOjDqAh7px0XWNI+4QbzoiR/nTkHAWNud2uvnJquD1/x5a7EQZMJT0AczqK0Qn67oY/TTQ1LbUKajZpp3I9tQ==}
    engines: {node: '>=8.0.0'}

  avvio@9.3.1:
    resolution: {integrity: sha512-QyTKW61/qlba+cUQBm/sT9X8lri4UdomqSDwCnrnj1IvLVDRRiXRkz4CgBRWB+/cmfC7SK5WQc8T1vSdGvaUcQ==}

  aws-sign2@0.7.0:
    resolution: {integrity: sha512-08kcGqnYf/YmjoRhfxyu+CLxBjUtHLXLXX/vUfx9l2LYzG3c1m61nrpyFUZI6zeS+Li/wWMMidD9KgrqtGq3mA==}

  aws4@1.13.2:
    resolution: {integrity: sha512-lHe62zvbTB5eEABUVi/AwVh0ZKY9rMMDhmm+eeyuuUQbQ3+J+fONVQOZyj+DdrvD4BY33uYniyRJ4UJIaSKAfw==}

  b4a@1.9.1:
    resolution: {integrity: sha512-wQ4kgHP47WD4hWCOU8O5F+uqRpalCJLHxWmuY8KSjg2TttSIe7UP/MRvXHQi7jiV5B6N0aVWnMEZed0rDYtGdg==}
    peerDependencies:
      react-native-b4a: '*'
    peerDependenciesMeta:
      react-native-b4a:
        optional: true

  balanced-match@1.0.2:
    resolution: {integrity: sha512-3oSeUO0TMV67hN1AmbXsK4yaqU7tjiHlbxRDZOpH0KW9+CeX4bRAaX0Anxt0tx2MrpRpWwQaPwIlISEJhYU5Pw==}

  bare-buffer@3.7.4:
    resolution: {integrity: sha512-J7JAMtFcCrE9/5BtnexA+iyxoZB23YYmY0UHxtAyYMt531pex700+phkJ0ofqczoJAzBYVo10ZivEkKgq/7dSQ==}
    engines: {bare: '>=1.20.0'}

  bare-events@2.10.3:
    resolution: {integrity: sha512-FA6flBh37AHHzhKco3xneGIfGYaMiPw1D5mn7SlWkqV/QLLqi46ZOSzULnaiATntxshiB1OAdte+B1bHnIw38Q==}
    peerDependencies:
      bare-abort-controller: '*'
    peerDependenciesMeta:
      bare-abort-controller:
        optional: true

  bare-fs@4.10.0:
    resolution: {integrity: sha512-ETg4YPgkd8qKr3cgtcMMTgz0+Fk2szCuRpCnyKSfHKx8KsRwJrwMBNXkq80OU6o80O4o9iFe7+TYsAhB3UlaVw==}
    engines: {bare: '>=1.28.0'}
    peerDependencies:
      bare-buffer: '*'
    peerDependenciesMeta:
      bare-buffer:
        optional: true

  bare-path@3.1.3:
    resolution: {integrity: sha512-8r+FVU/o4zcFmpCDqbqAYhHHbtXPP+cyZKo7DRGRWc7OLlNs4TMaSQEpXL/sIdzyEG0M7RHw4B7xYMGrTc+qrg==}

  bare-stream@2.13.4:
    resolution: {integrity: sha512-PcrQ8lVLbiJscNm1Kez+Yp4Gy4AHGcN1lzwjvf5NybWen7VvEgUfyfnXYJ2zNqWnzOfCb1Abq6lH8ti0syQszA==}
    peerDependencies:
      bare-abort-controller: '*'
      bare-buffer: '*'
      bare-events: '*'
    peerDependenciesMeta:
      bare-abort-controller:
        optional: true
      bare-buffer:
        optional: true
      bare-events:
        optional: true

  bare-url@2.7.0:
    resolution: {integrity: sha512-48b3W9LRAceBrmsMr5IbSyC1MedLDfhOUOmpnBhCBNCPskfFf+2Ruo0uGn17BxfLTjBavg4bfAOZKRXWRAF1gg==}

  base64-js@1.5.1:
    resolution: {integrity: sha512-AKpaYlHn8t4SVbOHCy+b5+KKgvR4vrsD8vbvrbiQJps7fKDTkjkDry6ji0rUJjC0kzbNePLwzxq8iypo41qeWA==}

  bcrypt-pbkdf@1.0.2:
    resolution: {integrity: sha512-qeFIXtP4MSoi6NLqO12WfqARWWuCKi2Rn/9hJLEmtB5yTNr9DqFWkJRCf2qShWzPeAMRnOgCrq0sg/KLv5ES9w==}

  bcryptjs@2.4.3:
    resolution: {integrity: sha512-V/Hy/X9Vt7f3BbPJEi8BdVFMByHi+jNXrYkW3huaybV/kQ0KJg0Y6PkEMbn+zeT+i+SiKZ/HMqJGIIt4LZDqNQ==}

  better-path-resolve@1.0.0:
    resolution: {integrity: sha512-pbnl5XzGBdrFU/wT4jqmJVPn2B6UHPBOhzMQkY/SPUPB6QtUXtmBHBIwCbXJol93mOpGMnQyP/+BB19q04xj7g==}
    engines: {node: '>=4'}

  bignumber.js@9.3.1:
    resolution: {integrity: sha512-Ko0uX15oIUS7wJ3Rb30Fs6SkVbLmPBAKdlm7q9+ak9bbIeFf0MwuBsQV6z7+X768/cHsfg+WlysDWJcmthjsjQ==}

  bn.js@4.12.5:
    resolution: {integrity: sha512-3aRg6/JxfffFD+OlOjOFR3Vo79l39ooBTFucxx+MT3dhCtzn3EmiUPQo+6/OZuI2jbXi3YKgmiTFBgChQMwIRQ==}

  body-parser@1.20.9:
    resolution: {integrity: sha512-FISIQxV5u91Y9gvuFq3q/tA/qTqLJn3AhRcEvyozyhJTh5OBFFtv827AdHU7Rbyct4r+Ba1/99oFa1Y3yuFsdw==}
    engines: {node: '>= 0.8', npm: 1.2.8000 || >= 1.4.16}

  bowser@2.15.1:
    resolution: {integrity: sha512-ma47ABeUiTsmG4McKDtGCgQSiTCatM97Mlbn13K42N1kPSFE14oN3WFMjtyL4KubhGvQTqYheKl4Qx2bJtMXLQ==}

  brace-expansion@2.1.8:
    resolution: {integrity: sha512-BnlDzDYQoplTsZSvPi86CNzmbcb07X8ufR8fk1zivaiEJlXJkiq1MQyDCVmlWcsWbj6aWXqHnrwwevbrm/Saig==}

  braces@3.0.3:
    resolution: {integrity: sha512-yQbXgO/OSZVD2IsiLlro+7Hf6Q18EJrKSEsdoMzKePKXct3gvD8oLcOQdIzGupr5Fj+EDe8gO/lxc1BzfMpxvA==}
    engines: {node: '>=8'}

  browserify-zlib@0.1.4:
    resolution: {integrity: sha512-19OEpq7vWgsH6WkvkBJQDFvJS1uPcbFOQ4v9CU839dO+ZZXUZO6XpE6hNCqvlIIj+4fZvRiJ6DsAQ382GwiyTQ==}

  buffer-equal-constant-time@1.0.1:
    resolution: {integrity: sha512-zRpUiDwd/xk6ADqPMATG8vc9VPrkck7T07OIx0gnjmJAnHnTVXNQG3vfvWNuiZIkwu9KrKdA1iJKfsfTVxE6NA==}

  buffer-from@1.1.2:
    resolution: {integrity: sha512-E+XQCRwSbaaiChtv6k6Dwgc+bx+Bs6vuKJHHl5kox/BaKbhiXzqQOwK4cO22yElGp2OCmjwVhT3HmxgyPGnJfQ==}

  buffer@5.6.0:
    resolution: {integrity: sha512-/gDYp/UtU0eA1ys8bOs9J6a+E/KWIY+DZ+Q2WESNUA0jFRsJOc0SNUO6xJ5SGA1xueg3NL65W6s+NY5l9cunuw==}

  buffer@6.0.3:
    resolution: {integrity: sha512-FTiCpNxtwiZZHEZbcbTIcZjERVICn9yq/pDFkTl95/AxzD1naBctN7YO68riM/gLSDY7sdrMby8hofADYuuqOA==}

  bytes@3.1.2:
    resolution: {integrity: sha512-/Nf7TyzTx6S3yRJObOAV7956r8cr2+Oj8AC5dt8wSP3BQAoeX58NoHyCU8P8zGkNXStjTSi6fzO6F0pBdcYbEg==}
    engines: {node: '>= 0.8'}

  cacheable-lookup@6.1.0:
    resolution: {integrity: sha512-KJ/Dmo1lDDhmW2XDPMo+9oiy/CeqosPguPCrgcVzKyZrL6pM1gU2GmPY/xo6OQPTUaA/c0kwHuywB4E6nmT9ww==}
    engines: {node: '>=10.6.0'}

  cacheable-request@7.0.2:
    resolution: {integrity: sha512-pouW8/FmiPQbuGpkXQ9BAPv/Mo5xDGANgSNXzTzJ8DrKGuXOssM4wIQRjfanNRh3Yu5cfYPvcorqbhg2KIJtew==}
    engines: {node: '>=8'}

  call-bind-apply-helpers@1.0.2:
    resolution: {integrity: sha512-Sp1ablJ0ivDkSzjcaJdxEunN5/XvksFJ2sMBFfq6x0ryhQV/2b/KwFe21cMpmHtPOSij8K99/wSfoEuTObmuMQ==}
    engines: {node: '>= 0.4'}

  call-bound@1.0.4:
    resolution: {integrity: sha512-+ys997U96po4Kx/ABpBCqhA9EuxJaQWDQg7295H4hBphv3IZg0boBKuwYpt4YXp6MZ5AmZQnU/tyMTlRpaSejg==}
    engines: {node: '>= 0.4'}

  caseless@0.12.0:
    resolution: {integrity: sha512-4tYFyifaFfGacoiObjJegolkwSU4xQNGbVgUiNYVUxbQ2x2lUsFvY4hVgVzGiIe6WLOPqycWXA40l+PWsxthUw==}

  cdk8s@2.70.106:
    resolution: {integrity: sha512-qCJ8A3CqxE7Mh1A4Eq2G0undNqNTGiq4qTtI3OAMz4ksJi0SHZMVZdnfmuU1xslluSJHUJoMLo/o1g/fu+VJjw==}
    engines: {node: '>= 16.20.0'}
    peerDependencies:
      constructs: ^10
    bundledDependencies:
      - fast-json-patch
      - follow-redirects
      - yaml

  chai@6.3.0:
    resolution: {integrity: sha512-XWAtwJ6OHO+tj0EKCs0Y2UamnyOxseZWltU4x2U2wh8g4AigdjwvtUjvLP2tqkA/avxHEtzxNaqGq/YGNwckKg==}
    engines: {node: '>=18'}

  chalk@4.1.2:
    resolution: {integrity: sha512-oKnbhFyRIXpUuez8iBMmyEa4nbj4IOQyuhc/wy9kY7/WVPcwIO9VA668Pu8RkO7+0G76SLROeyw9CpQ061i4mA==}
    engines: {node: '>=10'}

  chalk@5.6.2:
    resolution: {integrity: sha512-7NzBL0rN6fMUW+f7A6Io4h40qQlG+xGmtMxfbnH/K7TAtt8JQWVQK+6g0UXKMeVJoyV5EkkNsErQ8pVD3bLHbA==}
    engines: {node: ^12.17.0 || ^14.13 || >=16.0.0}

  char-regex@1.0.2:
    resolution: {integrity: sha512-kWWXztvZ5SBQV+eRgKFeh8q5sLuZY2+8WUIzlxWVTg+oGwY14qylx1KbKzHd8P6ZYkAg0xyIDU9JMHhyJMZ1jw==}
    engines: {node: '>=10'}

  chardet@2.2.0:
    resolution: {integrity: sha512-rddelWYNPRrXq6PtNEN2S3f6t9ILzvqaN5pVgi4kqt9jHQaXIial9PznB5iSPVlQSLNaaH22ItWz3EJtQ10+OA==}

  chownr@3.0.0:
    resolution: {integrity: sha512-+IxzY9BZOQd/XuYPRmrvEVjF/nqj5kgT4kEq7VofrDoM1MxoRjEWkrCC3EtLi59TVawxTAn+orJwFQcrqEN1+g==}
    engines: {node: '>=18'}

  cjs-module-lexer@1.4.3:
    resolution: {integrity: sha512-9z8TZaGM1pfswYeXrUpzPrkx8UnWYdhJclsiYMm6x/w5+nN+8Tf/LnAgfLGQCm59qAOxU8WwHEq2vNwF6i4j+Q==}

  cli-highlight@2.1.11:
    resolution: {integrity: sha512-9KDcoEVwyUXrjcJNvHD0NFc/hiwe/WPVYIleQh2O1N2Zro5gWJZ/K+3DGn8w8P/F6FxOgzyC5bxDyHIgCSPhGg==}
    engines: {node: '>=8.0.0', npm: '>=5.0.0'}
    hasBin: true

  cli-progress@3.12.0:
    resolution: {integrity: sha512-tRkV3HJ1ASwm19THiiLIXLO7Im7wlTuKnvkYaTkyoAPefqjNg7W7DHKUlGRxy9vxDvbyCYQkQozvptuMkGCg8A==}
    engines: {node: '>=4'}

  cli-table3@0.6.5:
    resolution: {integrity: sha512-+W/5efTR7y5HRD7gACw9yQjqMVvEMLBHmboM/kPWam+H+Hmyrgjh6YncVKK122YZkXrLudzTuAukUw9FnMf7IQ==}
    engines: {node: 10.* || >= 12.*}

  clipanion@4.0.0-rc.4:
    resolution: {integrity: sha512-CXkMQxU6s9GklO/1f714dkKBMu1lopS1WFF0B8o4AxPykR1hpozxSiUZ5ZUeBjfPgCWqbcNOtZVFhB8Lkfp1+Q==}
    peerDependencies:
      typanion: '*'

  cliui@7.0.4:
    resolution: {integrity: sha512-OcRE68cOsVMXp1Yvonl/fzkQOyjLSu/8bhPDfQt0e0/Eb283TKP20Fs2MqoPsr9SwA595rRCA+QMzYc9nBP+JQ==}

  clone-response@1.0.3:
    resolution: {integrity: sha512-ROoL94jJH2dUVML2Y/5PEDNaSHgeOdSDicUyS7izcF63G6sTc/FTjLub4b8Il9S8S0beOfYt0TaA5qvFK+w0wA==}

  clone@2.1.2:
    resolution: {integrity: sha512-3Pe/CF1Nn94hyhIYpjtiLhdCoEoz0DqQ+988E9gmeEdQZlojxnOb74wctFyuwWQHzqyf9X7C7MG8juUpqBJT8w==}
    engines: {node: '>=0.8'}

  close-with-grace@1.1.0:
    resolution: {integrity: sha512-6cCp71Y5tKw1o9sGVBOa9OwY4vJ+YoLpFcWiTt9YCBhYlcQi0z68EiiN9mJ6/401Za6TZ5YOZg012IHHZt15lw==}

  color-convert@2.0.1:
    resolution: {integrity: sha512-RRECPsj7iu/xb5oKYcsFHSppFNnsj/52OVTRKb4zP5onXwVF3zVmmToNcOfGC+CRDpfK/U584fMg38ZHCaElKQ==}
    engines: {node: '>=7.0.0'}

  color-name@1.1.4:
    resolution: {integrity: sha512-dOy+3AuW3a2wNbZHIuMZpTcgjGuLU/uBL/ubcZF9OXbDo8ff4O8yVp5Bf0efS8uEoYo5q4Fx7dY9OgQGXgAsQA==}

  colorette@2.0.20:
    resolution: {integrity: sha512-IfEDxwoWIjkeXL1eXcDiow4UbKjhLdq6/EuSVR9GMN7KVH3r9gQ83e73hsz1Nd1T3ijd5xv1wcWRYO+D6kCI2w==}

  combined-stream@1.0.8:
    resolution: {integrity: sha512-FQN4MRfuJeHf7cBbBMJFXhKSDq+2kAArBlmRBvcvFE5BB1HZKXtSFASDhdlz9zOYwxh8lDdnvmMOe/+5cdoEdg==}
    engines: {node: '>= 0.8'}

  commander@10.0.1:
    resolution: {integrity: sha512-y4Mg2tXshplEbSGzx7amzPwKKOCGuoSRP/CjEdwwk0FOGlUbq6lKuoyDZTNZkmxHdJtp54hdfY/JUrdL7Xfdug==}
    engines: {node: '>=14'}

  commander@14.0.3:
    resolution: {integrity: sha512-H+y0Jo/T1RZ9qPP4Eh1pkcQcLRglraJaSLoyOtHxu6AapkjWVCy2Sit1QQ4x3Dng8qDlSsZEet7g5Pq06MvTgw==}
    engines: {node: '>=20'}

  compressible@2.0.18:
    resolution: {integrity: sha512-AF3r7P5dWxL8MxyITRMlORQNaOA2IkAFaTr4k7BUumjPtRpGDTZpl0Pb1XCO6JeDCBdp126Cgs9sMxqSjgYyRg==}
    engines: {node: '>= 0.6'}

  compression@1.8.1:
    resolution: {integrity: sha512-9mAqGPHLakhCLeNyxPkK4xVo746zQ/czLH1Ky+vkitMnWfWZps8r0qXuwhwizagCRttsL4lfG4pIOvaWLpAP0w==}
    engines: {node: '>= 0.8.0'}

  config-chain@1.1.13:
    resolution: {integrity: sha512-qj+f8APARXHrM0hraqXYb2/bOVSV4PvJQlNZ/DVj0QrmNM2q2euizkeuVckQ57J+W0mRH6Hvi+k50M4Jul2VRQ==}

  constructs@10.8.1:
    resolution: {integrity: sha512-98yGXYyhePqPYh3cYu8nzBERmAhC0DONe3UD03okK0nehZ7hYP4wgZuf02a04+uOWxnTJ5Rpp5m0GRNpwyLGGA==}

  content-disposition@0.5.4:
    resolution: {integrity: sha512-FveZTNuGw04cxlAiWbzi6zTAL/lhehaWbTtgluJh4/E95DqMwTmha3KZN1aAWA8cFIhHzMZUvLevkw5Rqk+tSQ==}
    engines: {node: '>= 0.6'}

  content-type@1.0.5:
    resolution: {integrity: sha512-nTjqfcBFEipKdXCv4YDQWCfmcLZKm81ldF0pAopTvyrFGVbcR6P/VAAd5G7N+0tTr8QqiU0tFadD6FK4NtJwOA==}
    engines: {node: '>= 0.6'}

  convert-source-map@2.0.0:
    resolution: {integrity: sha512-Kvp459HrV2FEJ1CAsi1Ku+MY3kasH19TFykTz2xWmMeq6bk2NU3XXvfJ+Q61m0xktWwt+1HSYf3JZsTms3aRJg==}

  cookie-signature@1.0.7:
    resolution: {integrity: sha512-NXdYc3dLr47pBkpUCHtKSwIOQXLVn8dZEuywboCOJY/osA0wFSLlSawr3KN8qXJEyX66FcONTH8EIlVuK0yyFA==}

  cookie@0.7.2:
    resolution: {integrity: sha512-yki5XnKuf750l50uGTllt6kKILY4nQ1eNIQatoXEByZ5dWgnKqbnqmTrBE5B4N7lrMJKQ2ytWMiTO2o0v6Ew/w==}
    engines: {node: '>= 0.6'}

  cookie@2.0.2:
    resolution: {integrity: sha512-SL0cVuEdETEp7pN0FuZb01toc3vnODEfVUCooxG1SJN0yIirh7JMb9X9bvfCFf0vzzbT68RdbKDHYTiWy7a7iw==}
    engines: {node: '>=22'}

  core-util-is@1.0.2:
    resolution: {integrity: sha512-3lqz5YjWTYnW6dlDa5TLaTCcShfar1e40rmcJVwCBJC6mWlFuj0eCHIElmG1g5kyuJ/GD+8Wn4FFCcz4gJPfaQ==}

  core-util-is@1.0.3:
    resolution: {integrity: sha512-ZQBvi1DcpJ4GDqanjucZ2Hj3wEO5pZDS89BWbkcrvdxksJorwUDDZamX9ldFkp9aw2lmBDLgkObEA4DWNJ9FYQ==}

  cors@2.8.6:
    resolution: {integrity: sha512-tJtZBBHA6vjIAaF6EnIaq6laBBP9aq/Y3ouVJjEfoHbRBcHBAHYcMh/w8LDrk2PvIMMq8gmopa5D4V8RmbrxGw==}
    engines: {node: '>= 0.10'}

  cross-spawn@7.1.2:
    resolution: {integrity: sha512-8BPK2r+sKWC8sDinRwLwrFMq2lXTBBwzYYEB9LiCznfMurOi4FOvQflq3XOLGG+HPdMSVpe+k/s96+AtDEOgPg==}
    engines: {node: '>= 8'}

  dashdash@1.14.1:
    resolution: {integrity: sha512-jRFi8UDGo6j+odZiEpjazZaWqEal3w/basFjQHQEwVtZJGDpxbH1MeYluwCS8Xq5wmLJooDlMgvVarmWfGM44g==}
    engines: {node: '>=0.10'}

  dateformat@4.6.3:
    resolution: {integrity: sha512-2P0p0pFGzHS5EMnhdxQi7aJN+iMheud0UhG4dlE1DLAlvL8JHjJJTX/CSm4JXwV0Ka5nGk3zC5mcb5bUQUxxMA==}

  dayjs@1.11.18:
    resolution: {integrity: sha512-zFBQ7WFRvVRhKcWoUh+ZA1g2HVgUbsZm9sbddh8EC5iv93sui8DVVz1Npvz+r6meo9VKfa8NyLWBsQK1VvIKPA==}

  debug@2.6.9:
    resolution: {integrity: sha512-bC7ElrdJaJnPbAP+1EotYvqZsb3ecl5wi6Bfi6BJTUcNowp6cvspg0jXznRTKDjm/E7AdgFBVeAPVMNcKGsHMA==}
    peerDependencies:
      supports-color: '*'
    peerDependenciesMeta:
      supports-color:
        optional: true

  debug@4.4.3:
    resolution: {integrity: sha512-RGwwWnwQvkVfavKVt22FGLw+xYSdzARwm0ru6DhTVA3umU5hZc28V3kO4stgYryrTlLpuvgI9GiijltAjNbcqA==}
    engines: {node: '>=6.0'}
    peerDependencies:
      supports-color: '*'
    peerDependenciesMeta:
      supports-color:
        optional: true

  decompress-response@6.0.0:
    resolution: {integrity: sha512-aW35yZM6Bb/4oJlZncMH2LCoZtJXTRxES17vE3hoRiowU2kWHaJKFkSBDnDR+cm9J+9QhXmREyIfv0pji9ejCQ==}
    engines: {node: '>=10'}

  defer-to-connect@2.0.1:
    resolution: {integrity: sha512-4tvttepXG1VaYGrRibk5EwJd1t4udunSOVMdLSAL6mId1ix438oPwPZMALY41FCijukO1L0twNcGsdzS7dHgDg==}
    engines: {node: '>=10'}

  delayed-stream@1.0.0:
    resolution: {integrity: sha512-ZySD7Nf91aLB0RxL4KGrKHBXl7Eds1DAmEdcoVawXnLD7SDhpNgtuII2aAkg7a7QS41jxPSZ17p4VdGnMHk3MQ==}
    engines: {node: '>=0.4.0'}

  depd@2.0.0:
    resolution: {integrity: sha512-g7nH6P6dyDioJogAAGprGpCtVImJhpPk/roCzdb3fIh61/s/nPsfR6onyMwkCAR/OlC3yBC0lESvUoQEAssIrw==}
    engines: {node: '>= 0.8'}

  dequal@2.0.3:
    resolution: {integrity: sha512-0je+qPKHEMohvfRTCEo3CrPG6cAzAYgmzKyxRiYSSDkS6eGJdyVJm7WaYA5ECaAD9wLB2T4EEeymA5aFVcYXCA==}
    engines: {node: '>=6'}

  destroy@1.2.0:
    resolution: {integrity: sha512-2sJGJTaXIIaR1w4iJSNoN0hnMY7Gpc/n8D4qSCJw8QqFWXf7cuAgnEHxBpweaVcPevC2l3KpjYCx3NypQQgaJg==}
    engines: {node: '>= 0.8', npm: 1.2.8000 || >= 1.4.16}

  detect-indent@6.1.0:
    resolution: {integrity: sha512-reYkTUJAZb9gUuZ2RvVCNhVHdg62RHnJ7WJl8ftMi4diZ6NWlciOzQN88pUhSELEwflJht4oQDv0F0BMlwaYtA==}
    engines: {node: '>=8'}

  detect-libc@2.1.2:
    resolution: {integrity: sha512-Btj2BOOO83o3WyH59e8MgXsxEQVcarkUOpEYrubB0urwnN10yQ364rsiByU11nZlqWYZm05i/of7io4mzihBtQ==}
    engines: {node: '>=8'}

  dir-glob@3.0.1:
    resolution: {integrity: sha512-WkrWp9GR4KXfKGYzOLmTuGVi1UWFfws377n9cc55/tb6DuqyF6pcQ5AbiHEshaDpY9v6oaSr2XCDidGmMwdzIA==}
    engines: {node: '>=8'}

  dotenv-expand@9.0.0:
    resolution: {integrity: sha512-uW8Hrhp5ammm9x7kBLR6jDfujgaDarNA02tprvZdyrJ7MpdzD1KyrIHG4l+YoC2fJ2UcdFdNWNWIjt+sexBHJw==}
    engines: {node: '>=12'}

  dotenv@16.6.1:
    resolution: {integrity: sha512-uBq4egWHTcTt33a72vpSG0z3HnPuIl6NqYcTrKEg2azoEyl2hpW0zqlxysq2pK9HlDIHyHyakeYaYnSAwd8bow==}
    engines: {node: '>=12'}

  dunder-proto@1.0.1:
    resolution: {integrity: sha512-KIN/nDJBQRcXw0MLVhZE9iQHmG68qAVIBg9CqmUYjmQIhgij9U5MFvrqkUL5FbtyyzZuOeOt0zdeRe4UY7ct+A==}
    engines: {node: '>= 0.4'}

  duplexify@3.7.1:
    resolution: {integrity: sha512-07z8uv2wMyS51kKhD1KsdXJg5WQ6t93RneqRxUHnskXVtlYYkLqM0gqStQZ3pj073g687jPCHrqNfCzawLYh5g==}

  duplexify@4.1.3:
    resolution: {integrity: sha512-M3BmBhwJRZsSx38lZyhE53Csddgzl5R7xGJNk7CVddZD6CcmwMCH8J+7AprIrQKH7TonKxaCjcv27Qmf+sQ+oA==}

  ecc-jsbn@0.1.2:
    resolution: {integrity: sha512-eh9O+hwRHNbG4BLTjEl3nw044CkGm5X6LoaCf7LPp7UU8Qrt47JYNi6nPX8xjW97TKGKm1ouctg0QSpZe9qrnw==}

  ecdsa-sig-formatter@1.0.11:
    resolution: {integrity: sha512-nagl3RYrbNv6kQkeJIpt6NJZy8twLB/2vtz6yN9Z4vRKHN4/QZJIEbqohALSgwKdnksuY3k5Addp5lg8sVoVcQ==}

  ee-first@1.1.1:
    resolution: {integrity: sha512-WMwm9LhRUo+WUaRN+vRuETqG89IgZphVSNkdFgeb6sS/E4OrDIN7t48CAewSHXc6C8lefD8KKfr5vY61brQlow==}

  emoji-regex@8.0.0:
    resolution: {integrity: sha512-MSjYzcWNOA0ewAHpz0MxpYFvwg6yjy1NG3xteoqz644VCo/RPgnr1/GGt+ic3iJTzQ8Eu3TdM14SawnVUmGE6A==}

  emojilib@2.4.0:
    resolution: {integrity: sha512-5U0rVMU5Y2n2+ykNLQqMoqklN9ICBT/KsvC1Gz6vqHbz2AXXGkG+Pm5rMWk/8Vjrr/mY9985Hi8DYzn1F09Nyw==}

  encodeurl@2.0.3:
    resolution: {integrity: sha512-mIteYONiEfc4xWf2F1WXovh1c8npzS00vNeiUPdwFF+QlVJni+gNvpQltLMQhob8rew/bWWc/bGTuUr0EUGt0w==}
    engines: {node: '>= 0.8'}

  end-of-stream@1.4.5:
    resolution: {integrity: sha512-ooEGc6HP26xXq/N+GCGOT0JKCLDGrq2bQUZrQ7gyrJiZANJ/8YDTxTpQBXGMn+WbIQXNVpyWymm7KYVICQnyOg==}

  enquirer@2.4.1:
    resolution: {integrity: sha512-rRqJg/6gd538VHvR3PSrdRBb/1Vy2YfzHqzvbhGIQpDRKIa4FgV/54b5Q1xYSxOOwKvjXweS26E0Q+nAMwp2pQ==}
    engines: {node: '>=8.6'}

  env-schema@5.2.0:
    resolution: {integrity: sha512-36/6cZ+zIbcPA2ANrzp7vTz2bS8/zdZaq2RPFqJVtCGJ4P55EakgJ1BeKP8RMvEmM7ndrnHdJXzL3J1dHrEm1w==}

  envinfo@7.21.0:
    resolution: {integrity: sha512-Lw7I8Zp5YKHFCXL7+Dz95g4CcbMEpgvqZNNq3AmlT5XAV6CgAAk6gyAMqn2zjw08K9BHfcNuKrMiCPLByGafow==}
    engines: {node: '>=4'}
    hasBin: true

  environment@1.1.0:
    resolution: {integrity: sha512-xUtoPkMggbz0MPyPiIWr1Kp4aeWJjDZ6SMvURhimjdZgsRuDplF5/s9hcgGhyXMhs+6vpnuoiZ2kFiu3FMnS8Q==}
    engines: {node: '>=18'}

  es-define-property@1.0.1:
    resolution: {integrity: sha512-e3nRfgfUZ4rNGL232gUgX06QNyyez04KdjFrF+LTRoOXmrOgFKDg4BCdsjW8EnT69eqdYGmRpJwiPVYNrCaW3g==}
    engines: {node: '>= 0.4'}

  es-errors@1.3.0:
    resolution: {integrity: sha512-Zf5H2Kxt2xjTvbJvP2ZWLEICxA6j+hAmMzIlypy4xcBg1vKVnx89Wy0GbS+kf5cwCVFFzdCFh2XSCFNULS6csw==}
    engines: {node: '>= 0.4'}

  es-module-lexer@2.3.2:
    resolution: {integrity: sha512-poHGpORABojJJucnV9KbOavETW8lBVnphkW77ER5/BQ5Fz7oXSoCNek7IH3vR5nRjdsEz926ibFYX8KtLQmdyw==}

  es-object-atoms@1.1.2:
    resolution: {integrity: sha512-HWcBoN6NileqtSydK2FqHbS/LoDd2pqrnQHLyJzBj4kOp/ky2MWMN694xOfkK8/SnUsW2DH7EfyVlydKCsm1Zw==}
    engines: {node: '>= 0.4'}

  es-set-tostringtag@2.1.0:
    resolution: {integrity: sha512-j6vWzfrGVfyXxge+O0x5sh6cvxAog0a/4Rdd2K36zCMV5eJ+/+tOAngRO8cODMNWbVRdVlmGZQL2YS3yR8bIUA==}
    engines: {node: '>= 0.4'}

  esbuild@0.28.2:
    resolution: {integrity: sha512-HKVLS8dvII+xoKW9kmqxbRKrnWEXfJJr/FZhhJmiqIB0e053QNYFqOBouTMO/k5sID4MvCiUCvv8b9M4h32wIA==}
    engines: {node: '>=18'}
    hasBin: true

  escalade@3.2.0:
    resolution: {integrity: sha512-WUj2qlxaQtO4g6Pq5c29GTcWGDyd8itL8zTlipgECz3JesAiiOKotd8JU6otB3PACgG6xkJUyVhboMS+bje/jA==}
    engines: {node: '>=6'}

  escape-html@1.0.3:
    resolution: {integrity: sha512-NiSupZ4OeuGwr68lGIeym/ksIZMJodUGOSCZ/FSnTxcrekbvqrgdUxlJOMpijaKZVjAJrWrGs/6Jy8OMuyj9ow==}

  esprima@4.0.1:
    resolution: {integrity: sha512-eGuFFw7Upda+g4p+QHvnW0RyTX/SVeJBDM/gCtMARO0cLuT2HcEKnTPvhjV6aGeqrCB/sbNop0Kszm0jsaWU4A==}
    engines: {node: '>=4'}
    hasBin: true

  estree-walker@3.0.3:
    resolution: {integrity: sha512-7RUKfXgSMMkzt6ZuXmqapOurLGPPfgj6l9uRZ7lRGolvk0y2yocc35LdcxKC5PQZdn2DMqioAQ2NoWcrTKmm6g==}

  etag@1.8.1:
    resolution: {integrity: sha512-aIL5Fx7mawVa300al2BnEE4iNvo1qETxLrPI/o05L7z6go7fCw1J6EQmbK4FmJ2AS7kgVF/KEZWufBfdClMcPg==}
    engines: {node: '>= 0.6'}

  event-target-shim@5.0.1:
    resolution: {integrity: sha512-i/2XbnSz/uxRCU6+NdVJgKWDTM427+MqYbkQzD321DuCQJUqOuJKIA0IM2+W2xtYHdKOmZ4dR6fExsd4SXL+WQ==}
    engines: {node: '>=6'}

  events-universal@1.0.1:
    resolution: {integrity: sha512-LUd5euvbMLpwOF8m6ivPCbhQeSiYVNb8Vs0fQ8QjXo0JTkEHpz8pxdQf0gStltaPpw0Cca8b39KxvK9cfKRiAw==}

  events@3.3.0:
    resolution: {integrity: sha512-mQw+2fkQbALzQ7V0MY0IqdnXNOeTtP4r0lN9z7AAawCXgqea7bDii20AYrIBrFd/Hx0M2Ocz6S111CaFkUcb0Q==}
    engines: {node: '>=0.8.x'}

  expect-type@1.4.0:
    resolution: {integrity: sha512-KfYbmpRm0VbLjEvVa9yGwCi9GI34xvi7A/HXYWQO65CSD2u3MczUJSuwXKFIxlGsgBQizV9q5J9NHj4VG0n+pA==}
    engines: {node: '>=12.0.0'}

  express-rate-limit@5.5.1:
    resolution: {integrity: sha512-MTjE2eIbHv5DyfuFz4zLYWxpqVhEhkTiwFGuB74Q9CSou2WHO52nlE5y3Zlg6SIsiYUIPj6ifFxnkPz6O3sIUg==}

  express@4.22.1:
    resolution: {integrity: sha512-F2X8g9P1X7uCPZMA3MVf9wcTqlyNp7IhH5qPCI0izhaOIYXaW9L535tGA3qmjRzpH+bZczqq7hVKxTR4NWnu+g==}
    engines: {node: '>= 0.10.0'}

  express@4.22.2:
    resolution: {integrity: sha512-IuL+Elrou2ZvCFHs18/CIzy2Nzvo25nZ1/D2eIZlz7c+QUayAcYoiM2BthCjs+EBHVpjYjcuLDAiCWgeIX3X1Q==}
    engines: {node: '>= 0.10.0'}

  extend@3.0.2:
    resolution: {integrity: sha512-fjquC59cD7CyW6urNXK0FBufkZcoiGG80wTuPujX590cB5Ttln20E2UB4S/WARVqhXffZl2LNgS+gQdPIIim/g==}

  extendable-error@0.1.7:
    resolution: {integrity: sha512-UOiS2in6/Q0FK0R0q6UY9vYpQ21mr/Qn1KOnte7vsACuNJf514WvCCUHSRCPcgjPT2bAhNIJdlE6bVap1GKmeg==}

  extsprintf@1.3.0:
    resolution: {integrity: sha512-11Ndz7Nv+mvAC1j0ktTa7fAb0vLyGGX+rMHNBYQviQDGU0Hw7lhctJANqbPhu9nV9/izT/IntTgZ7Im/9LJs9g==}

  fast-check@4.11.1:
    resolution: {integrity: sha512-Kj5b8mS4aSm19XLX0jMewF+uixh57G8Uw2kE5vhjXETUuJzAQ6r3j3c3intUplKjbw4q8nq9UkBHeSHw4gw5tA==}
    engines: {node: '>=12.17.0'}

  fast-copy@4.3.5:
    resolution: {integrity: sha512-4keNYP87PnJfBT+SpiiX+/sYoLxEgzLb4E57vyRW38Stig7vS7RTMllcwHqOeUwJLd/f6m0dTuAHwOhYgqEUew==}

  fast-decode-uri-component@1.0.1:
    resolution: {integrity: sha512-WKgKWg5eUxvRZGwW8FvfbaH7AXSh2cL+3j5fMGzUMCxWBJ3dV3a7Wz8y2f/uQ0e3B6WmodD3oS54jTQ9HVTIIg==}

  fast-deep-equal@3.1.3:
    resolution: {integrity: sha512-f3qQ9oQy9j2AhBe/H9VC91wLmKBCCU/gDOnKNAYG5hswO7BLKj09Hc5HYNz9cGI++xlpDCIgDaitVs03ATR84Q==}

  fast-fifo@1.3.2:
    resolution: {integrity: sha512-/d9sfos4yxzpwkDkuN7k2SqFKtYNmCTzgfEpz82x34IM9/zc8KGxQoXg1liNC/izpRM/MBdt44Nmx41ZWqk+FQ==}

  fast-glob@3.3.3:
    resolution: {integrity: sha512-7MptL8U0cqcFdzIzwOTHoilX9x5BrNqye7Z/LuC7kCMRio1EMSyqRK3BEAUD7sXRq4iT4AzTVuZdhgQ2TCvYLg==}
    engines: {node: '>=8.6.0'}

  fast-json-stringify@6.4.0:
    resolution: {integrity: sha512-ibRCQ0GZKJIQ+P3Et1h0LhPgp3PMTYk0MH8O+kW3lNYsvmaQww5Nn3f1jf73Q0jR1Yz3a1CDP4/NZD3vOajWJQ==}

  fast-json-stringify@7.4.2:
    resolution: {integrity: sha512-8ny81GoeOLzhwDjwZ2i8yvjpVvWRgKwYufeOU4oUV9vucQWIq5w3EXL/Ey13uTecitDmjowZvetJchlA0oelyw==}

  fast-jwt@6.3.7:
    resolution: {integrity: sha512-Z1yunvhXRD74kttxDTg5NAVq4XexFRVlv78/GzUlkEwt0BRwUCVju2uWJ8TAcy95VA7lXyX93R+AKgZCVPitnQ==}
    engines: {node: '>=20'}

  fast-querystring@1.1.2:
    resolution: {integrity: sha512-g6KuKWmFXc0fID8WWH0jit4g0AGBoJhCkJMb1RmbsSEUNvQ+ZC8D6CUZ+GtF8nMzSPXnhiePyyqqipzNNEnHjg==}

  fast-safe-stringify@2.1.1:
    resolution: {integrity: sha512-W+KJc2dmILlPplD/H4K9l9LcAHAfPtP6BY84uVLXQ6Evcz9Lcg33Y2z1IVblT6xdY54PXYVHEv+0Wpq8Io6zkA==}

  fast-uri@3.1.9:
    resolution: {integrity: sha512-hS/0Wt3Ya043oKXs0sIxrMpKQITXhMLIrVAKKXi4gozGC9v7YRWVnXIZzjNPTO02M9BdxLCWqK1yRXgNziVyJQ==}

  fast-uri@4.2.4:
    resolution: {integrity: sha512-ARrctoImibWG27hlPe0Gc93d6HwZBYipqd9QhnXyYzS101vKmqx2J/1R8kzhnnYTph0umtJqu9rqIuYtVDaAOg==}

  fast-xml-builder@1.3.2:
    resolution: {integrity: sha512-OX91VSlShLPDgRZV7tk/YQ4l8tT75QziF5Ixg8g4PFbCVPjuTWwN+yQfAxLJ0dufJpprdOd6HlM74Jhd39TcBQ==}

  fast-xml-parser@5.12.1:
    resolution: {integrity: sha512-wR8dO/fx+z8C5exuem1e7BKOWvjsuzvjS/tvA/Xu3Z1zQqJGcXrPzXbcAiaMgp2KjreEROcTkmnnisrcmJ2hYQ==}
    hasBin: true

  fastest-levenshtein@1.0.16:
    resolution: {integrity: sha512-eRnCtTTtGZFpQCwhJiUOuxPQWRXVKYDn0b2PeHfXL6/Zi53SLAzAHfVhVWK2AryC/WH05kGfxhFIPvTF0SXQzg==}
    engines: {node: '>= 4.9.1'}

  fastfall@1.5.1:
    resolution: {integrity: sha512-KH6p+Z8AKPXnmA7+Iz2Lh8ARCMr+8WNPVludm1LGkZoD2MjY6LVnRMtTKhkdzI+jr0RzQWXKzKyBJm1zoHEL4Q==}
    engines: {node: '>=0.10.0'}

  fastify-jwt-jwks@3.1.2:
    resolution: {integrity: sha512-Xu+/5sfXe+F0y8Za+YlWcG/hnzXOCVhK+068RxPlA2yWkArhWV4eQxC0gC9l0747YLT7lYF1O59rdWzE+Bl0gA==}
    engines: {node: '>= 20'}

  fastify-plugin@5.0.1:
    resolution: {integrity: sha512-HCxs+YnRaWzCl+cWRYFnHmeRFyR5GVnJTAaCJQiYzQSDwK9MgJdyAsuL3nh0EWRCYMgQ5MeziymvmAhUHYHDUQ==}

  fastify-plugin@6.0.1:
    resolution: {integrity: sha512-4wW4RxSmvPXLrh5mgQEiu43qU3bw44N2ss4FTkTkQIbprUhE+/s43QX0j/ttcztdWK7PEkHqVthdc5GdEGDvjA==}

  fastify@5.8.5:
    resolution: {integrity: sha512-Yqptv59pQzPgQUSIm87hMqHJmdkb1+GPxdE6vW6FRyVE9G86mt7rOghitiU4JHRaTyDUk9pfeKmDeu70lAwM4Q==}

  fastparallel@2.4.1:
    resolution: {integrity: sha512-qUmhxPgNHmvRjZKBFUNI0oZuuH9OlSIOXmJ98lhKPxMZZ7zS/Fi0wRHOihDSz0R1YiIOjxzOY4bq65YTcdBi2Q==}

  fastq@1.20.5:
    resolution: {integrity: sha512-+dv5giXJKX0KDuv811PTv40wzmuwvan6gane0VJdtiThfHRFUzPIKp+Q9e1kT/oanUDCgj7ppIp8X2E2JWt8KQ==}

  fastseries@1.7.2:
    resolution: {integrity: sha512-dTPFrPGS8SNSzAt7u/CbMKCJ3s01N04s4JFbORHcmyvVfVKmbhMD1VtRbh5enGHxkaQDqWyLefiKOGGmohGDDQ==}

  fdir@6.5.0:
    resolution: {integrity: sha512-tIbYtZbucOs0BRGqPJkshJUYdL+SDH7dVM8gjy+ERp3WAUjLEFJE+02kanyHtwjWOnwrKYBiwAmM0p4kLJAnXg==}
    engines: {node: '>=12.0.0'}
    peerDependencies:
      picomatch: ^3 || ^4
    peerDependenciesMeta:
      picomatch:
        optional: true

  fflate@0.8.4:
    resolution: {integrity: sha512-31zLjOeUJqsPvFbeH42HtJbWsD1yuoqmx8qkBr34rC7FbWbN8R8wdFydoXLcT2zM+LjOdXZxUQ6e7lcub5vuoQ==}

  fill-range@7.1.1:
    resolution: {integrity: sha512-YsGpe3WHLK8ZYi4tWDg2Jy3ebRz2rXowDxnld4bkQB00cc/1Zw9AWnC0i9ztDJitivtQvaI9KaLyKrc+hBW0yg==}
    engines: {node: '>=8'}

  finalhandler@1.3.2:
    resolution: {integrity: sha512-aA4RyPcd3badbdABGDuTXCMTtOneUCAYH/gxoYRTZlIJdF0YPWuGqiAsIrhNnnqdXGswYk6dGujem4w80UJFhg==}
    engines: {node: '>= 0.8'}

  find-my-way@9.10.2:
    resolution: {integrity: sha512-gbLMuTm2FV5QiRh/eM0uhL4nyOvbSqqa2K3mASAtkIqxvY8ZmoLOCLMd2syLWT/SyhrvOR7GPxOKj/kcV6o8bg==}
    engines: {node: '>=20'}

  find-up@4.1.0:
    resolution: {integrity: sha512-PpOwAdQ/YlXQ2vj8a3h8IipDuYRi3wceVQQGYWxNINccq40Anw7BlsEXCMbt1Zt+OLA6Fq9suIpIWD0OsnISlw==}
    engines: {node: '>=8'}

  flatbuffers@25.9.23:
    resolution: {integrity: sha512-MI1qs7Lo4Syw0EOzUl0xjs2lsoeqFku44KpngfIduHBYvzm8h2+7K8YMQh1JtVVVrUvhLpNwqVi4DERegUJhPQ==}

  forever-agent@0.6.1:
    resolution: {integrity: sha512-j0KLYPhm6zeac4lz3oJ3o65qvgQCcPubiyotZrXqEaG4hNagNYO8qdlUrX5vwqv9ohqeT/Z3j6+yW067yWWdUw==}

  form-data-encoder@1.7.2:
    resolution: {integrity: sha512-qfqtYan3rxrnCk1VYaA4H+Ms9xdpPqvLZa6xmMgFvhO32x7/3J/ExcTd6qpxM0vH2GdMI+poehyBZvqfMTto8A==}

  form-data@2.5.7:
    resolution: {integrity: sha512-UkGKfw81gQ8eixxw0+GtiWTEqJ3ZTHCxq/RrmzJP4YdYw40snDfFzP5jGd1SC9gjT3e2YuNBl2gUNZ0rma4fmw==}
    engines: {node: '>= 0.12'}

  form-data@4.0.7:
    resolution: {integrity: sha512-ih1mhUKO67ZUiadFzRnVmvt++G5h/Cvz2+NBUrxB9ll8z89J3sTnvxRWFXPNttCUE0+XYUnWm8zrBx2xJ89J5g==}
    engines: {node: '>= 6'}

  forwarded@0.2.0:
    resolution: {integrity: sha512-buRG0fpBtRHSTCOASe6hD258tEubFoRLb4ZNA6NxMVHNw2gOcwHo9wyablzMzOA5z9xA9L1KNjk/Nt6MT9aYow==}
    engines: {node: '>= 0.6'}

  fresh@0.5.2:
    resolution: {integrity: sha512-zJ2mQYM18rEFOudeV4GShTGIQ7RbzA7ozbU9I/XBpm7kqgMywgmylMwXHxZJmkVoYkna9d2pVXVXPdYTP9ej8Q==}
    engines: {node: '>= 0.6'}

  fresh@2.0.0:
    resolution: {integrity: sha512-Rx/WycZ60HOaqLKAi6cHRKKI7zxWbJ31MhntmtwMoaTeF7XFH9hhBp8vITaMidfljRQ6eYWCKkaTK+ykVJHP2A==}
    engines: {node: '>= 0.8'}

  fs-blob-store@6.0.0:
    resolution: {integrity: sha512-oMdboCaw6kTRXi5lKfjpw7DO7maC+gwFmaef3DsYQTYHtOoTmCo13ZGH1GoqFaD81RW5qbaT9YKlP+OA4dzbdA==}

  fs-extra@7.0.1:
    resolution: {integrity: sha512-YJDaCJZEnBmcbw13fvdAM9AwNOJwOzrE4pqMqBq5nFiEqXUqHwlK4B+3pUw6JNvfSPtX05xFHtYy/1ni01eGCw==}
    engines: {node: '>=6 <7 || >=8'}

  fs-extra@8.1.0:
    resolution: {integrity: sha512-yhlQgA6mnOJUKOsRUFsgJdQCvkKhcz8tlZG5HBQfReYZy46OwLcY+Zia0mtdHsOo9y/hP+CxMN0TU9QxoOtG4g==}
    engines: {node: '>=6 <7 || >=8'}

  fsevents@2.3.3:
    resolution: {integrity: sha512-5xoDfX+fL7faATnagmWPpbFtwh/R77WmMMqqHGS65C3vvB0YHrgF+B1YmZ3441tMj5n63k0212XNoJwzlhffQw==}
    engines: {node: ^8.16.0 || ^10.6.0 || >=11.0.0}
    os: [darwin]

  function-bind@1.1.2:
    resolution: {integrity: sha512-7XHNxH7qX9xG5mIwxkhumTox/MIRNcOgDrxWsMt2pAr23WHp6MrRlN7FBSFpCpr+oVO0F744iUgR82nJMfG2SA==}

  fuse.js@7.3.0:
    resolution: {integrity: sha512-plz8RVjfcDedTGfVngWH1jmJvBvAwi1v2jecfDerbEnMcmOYUEEwKFTHbNoCiYyzaK2Ws8lABkTCcRSqCY1q4w==}
    engines: {node: '>=10'}

  gaxios@6.7.1:
    resolution: {integrity: sha512-LDODD4TMYx7XXdpwxAVRAIAuB0bzv0s+ywFonY46k126qzQHT9ygyoa9tncmOiQmmDrik65UYsEkv3lbfqQ3yQ==}
    engines: {node: '>=14'}

  gcp-metadata@6.1.1:
    resolution: {integrity: sha512-a4tiq7E0/5fTjxPAaH4jpjkSv/uCaU2p5KC6HVGrvl0cDjA8iBZv4vv1gyzlmK0ZUKqwpOyQMKzZQe3lTit77A==}
    engines: {node: '>=14'}

  generator-function@2.0.1:
    resolution: {integrity: sha512-SFdFmIJi+ybC0vjlHN0ZGVGHc3lgE0DxPAT0djjVg+kjOnSqclqmj0KQ7ykTOLP6YxoqOvuAODGdcHJn+43q3g==}
    engines: {node: '>= 0.4'}

  get-caller-file@2.0.5:
    resolution: {integrity: sha512-DyFP3BM/3YHTQOCUL/w0OZHR0lpKeGrxotcHWcqNEdnltqFwXVfhEBQ94eIo34AfQpo0rGki4cyIiftY06h2Fg==}
    engines: {node: 6.* || 8.* || >= 10.*}

  get-intrinsic@1.3.1:
    resolution: {integrity: sha512-fk1ZVEeOX9hVZ6QzoBNEC55+Ucqg4sTVwrVuigZhuRPESVFpMyXnd3sbXvPOwp7Y9riVyANiqhEuRF0G1aVSeQ==}
    engines: {node: '>= 0.4'}

  get-proto@1.0.1:
    resolution: {integrity: sha512-sTSfBjoXBp89JvIKIefqw7U2CCebsc74kiY6awiGogKtoSGbgjYE/G/+l9sF3MWFPNc9IcoOC4ODfKHfxFmp0g==}
    engines: {node: '>= 0.4'}

  get-stream@5.2.0:
    resolution: {integrity: sha512-nBF+F1rAZVCu/p7rjzgA+Yb4lfYXrpl7a6VmJrU8wF9I1CKvP/QwPNZHnOlwbTkY6dvtFIzFMSyQXbLoTQPRpA==}
    engines: {node: '>=8'}

  get-stream@6.0.1:
    resolution: {integrity: sha512-ts6Wi+2j3jQjqi70w5AlN8DFnkSwC+MqmxEzdEALB2qXZYV3X/b1CTfgPLGJNMeAWxdPfU8FO1ms3NUfaHCPYg==}
    engines: {node: '>=10'}

  getpass@0.1.7:
    resolution: {integrity: sha512-0fzj9JxOLfJ+XGLhR8ze3unN0KZCgZwiSSDz168VERjK8Wl8kVSdcu2kspd4s4wtAa1y/qrVRiAA0WclVsu0ng==}

  glob-parent@5.1.2:
    resolution: {integrity: sha512-AOIgSQCepiJYwP3ARnGx+5VnTu2HBYdzbGP45eLw1vr3zB3vZLeyed1sC9hnbcOc9/SrMyM5RPQrkGz4aS9Zow==}
    engines: {node: '>= 6'}

  globby@11.1.0:
    resolution: {integrity: sha512-jhIXaOzy1sb8IyocaruWSn1TjmnBVs8Ayhcy83rmxNJ8q2uWKCAj3CnJY+KpGSXCueAPc0i05kVvVKtP1t9S3g==}
    engines: {node: '>=10'}

  google-auth-library@9.15.1:
    resolution: {integrity: sha512-Jb6Z0+nvECVz+2lzSMt9u98UsoakXxA2HGHMCxh+so3n90XgYWkq5dur19JAJV7ONiJY22yBTyJB1TSkvPq9Ng==}
    engines: {node: '>=14'}

  google-logging-utils@0.0.2:
    resolution: {integrity: sha512-NEgUnEcBiP5HrPzufUkBzJOD/Sxsco3rLNo1F1TNf7ieU8ryUzBhqba8r756CjLX7rn3fHl6iLEwPYuqpoKgQQ==}
    engines: {node: '>=14'}

  gopd@1.2.0:
    resolution: {integrity: sha512-ZUKRh6/kUFoAiTAtTYPZJ3hw9wNxx+BIBOijnlG9PnrJsCcSjs1wyyD6vJpaYtgnzDrKYRSqf3OO6Rfa93xsRg==}
    engines: {node: '>= 0.4'}

  got-cjs@12.5.4:
    resolution: {integrity: sha512-Uas6lAsP8bRCt5WXGMhjFf/qEHTrm4v4qxGR02rLG2kdG9qedctvlkdwXVcDJ7Cs84X+r4dPU7vdwGjCaspXug==}
    engines: {node: '>=12'}

  graceful-fs@4.2.10:
    resolution: {integrity: sha512-9ByhssR2fPVsNZj478qUUbKfmL0+t5BDVyjShtyZZLiK7ZDAArFFfopyOTj0M05wE2tJPisA4iTnnXl2YoPvOA==}

  graceful-fs@4.2.12:
    resolution: {integrity: sha512-iuyGF2E4oafQfPsRrG2wtY2ILupMhvtdrhzrxB+0VcjsPpSPttpfYdjnGFGsTi5MaJFjI1jOKHPQ6UTbTj9TAw==}

  gtoken@7.1.0:
    resolution: {integrity: sha512-pCcEwRi+TKpMlxAQObHDQ56KawURgyAf6jtIY046fJ5tIv3zDe/LEIubckAO8fj6JnAxLdmWkUfNyulQ2iKdEw==}
    engines: {node: '>=14.0.0'}

  gunzip-maybe@1.4.2:
    resolution: {integrity: sha512-4haO1M4mLO91PW57BMsDFf75UmwoRX0GkdD+Faw+Lr+r/OZrOCS0pIBwOL1xCKQqnQzbNFGgK2V2CpBUPeFNTw==}
    hasBin: true

  handlebars@4.7.9:
    resolution: {integrity: sha512-4E71E0rpOaQuJR2A3xDZ+GM1HyWYv1clR58tC8emQNeQe3RH7MAzSbat+V0wG78LQBo6m6bzSG/L4pBuCsgnUQ==}
    engines: {node: '>=0.4.7'}
    hasBin: true

  has-flag@4.0.0:
    resolution: {integrity: sha512-EykJT/Q1KjTWctppgIAgfSO0tKVuZUjhgMr17kqTumMl6Afv3EISleU7qZUzoXDFTAHTDC4NOoG/ZxU3EvlMPQ==}
    engines: {node: '>=8'}

  has-symbols@1.1.0:
    resolution: {integrity: sha512-1cDNdwJ2Jaohmb3sg4OmKaMBwuC48sYni5HUw2DvsC8LjGTLK9h+eb1X6RyuOHe4hT0ULCW68iomhjUoKUqlPQ==}
    engines: {node: '>= 0.4'}

  has-tostringtag@1.0.2:
    resolution: {integrity: sha512-NqADB8VjPFLM2V0VvHUewwwsw0ZWBaIdgo+ieHtK3hasLz4qeCRjYcqfB6AQrBggRKppKF8L52/VqdVsO47Dlw==}
    engines: {node: '>= 0.4'}

  hasown@2.0.4:
    resolution: {integrity: sha512-T2UbfbBEF32wiepXIsMlTW9+dDYC6wMh/t/vYA4tuOMKqWz/n3vr1NFSxQiyP+zk2mXsoMA/i/7qV6LKut1t1A==}
    engines: {node: '>= 0.4'}

  help-me@5.0.0:
    resolution: {integrity: sha512-7xgomUX6ADmcYzFik0HzAxh/73YlKR9bmFzf51CZwR+b6YtzU2m0u49hQCqV6SvlqIqsaxovfwdvbnsw3b/zpg==}

  highlight.js@10.7.3:
    resolution: {integrity: sha512-tzcUFauisWKNHaRkN4Wjl/ZA07gENAjFl3J/c480dprkGTg5EQstgaNFqBfUqCq54kZRIEcreTsAgF/m2quD7A==}

  hpagent@1.2.0:
    resolution: {integrity: sha512-A91dYTeIB6NoXG+PxTQpCCDDnfHsW9kc06Lvpu1TEe9gnd6ZFeiBoRO9JvzEv6xK7EX97/dUE8g/vBMTqTS3CA==}
    engines: {node: '>=14'}

  html-entities@2.6.1:
    resolution: {integrity: sha512-mmxyZh6DfbtWaS80qiA4FmM74U9SxM72m/MYy27Dz4B/VL2vQ+vIf732aolGGUAlkFlz+yG5YGueGwObLRI06w==}

  http-cache-semantics@4.3.0:
    resolution: {integrity: sha512-M5t5LlJpS1UHMjvwRQVdFHvPISGeLAxNcrWuJkeGh0KxsqCHZ1O3NXZU/8x7cD0BDcGW8kapxMKTvwlqrNkHkA==}

  http-errors@2.0.1:
    resolution: {integrity: sha512-4FbRdAX+bSdmo4AUFuS0WNiPz8NgFt+r8ThgNWmlrjQjt1Q7ZR9+zTlce2859x4KSXrwIsaeTqDoKQmtP8pLmQ==}
    engines: {node: '>= 0.8'}

  http-proxy-agent@5.0.0:
    resolution: {integrity: sha512-n2hY8YdoRE1i7r6M0w9DIw5GgZN0G25P8zLCRQ8rjXtTU3vsNFBI/vWK/UIeE6g5MUUz6avwAPXmL6Fy9D/90w==}
    engines: {node: '>= 6'}

  http-proxy-agent@7.0.2:
    resolution: {integrity: sha512-T1gkAiYYDWYx3V5Bmyu7HcfcvL7mUrTWiM6yOfa3PIphViJ/gFPbvidQ+veqSOHci/PxBcDabeUNCzpOODJZig==}
    engines: {node: '>= 14'}

  http-signature@1.4.0:
    resolution: {integrity: sha512-G5akfn7eKbpDN+8nPS/cb57YeA1jLTVxjpCj7tmm3QKPdyDy7T+qSC40e9ptydSWvkwjSXw1VbkpyEm39ukeAg==}
    engines: {node: '>=0.10'}

  http-status-codes@2.3.0:
    resolution: {integrity: sha512-RJ8XvFvpPM/Dmc5SV+dC4y5PCeOhT3x1Hq0NU3rjGeg5a/CqlhZ7uudknPwZFz4aeAXDcbAyaeP7GAo9lvngtA==}

  http2-wrapper@2.2.4:
    resolution: {integrity: sha512-y5jx4isTOKEC5Hu1lswc+IxytGlqDmwF1qJtk9qIS8l1KVxuHO5g522UfmErt1H2pMcH/xq+KiFQUB8aVWIABA==}
    engines: {node: '>=10.19.0'}

  https-proxy-agent@5.0.1:
    resolution: {integrity: sha512-dFcAjpTQFgoLMzC2VwU+C/CbS7uRL0lWmxDITmqm7C+7F0Odmj6s9l6alZc6AELXhrnggM2CeWSXHGOdX2YtwA==}
    engines: {node: '>= 6'}

  https-proxy-agent@7.0.6:
    resolution: {integrity: sha512-vK9P5/iUfdl95AI+JVyUuIcVtd4ofvtrOr3HNtM2yxC9bnMbEdp3x01OhQNnjb8IJYi38VlTE3mBXwcfvywuSw==}
    engines: {node: '>= 14'}

  human-id@4.2.2:
    resolution: {integrity: sha512-Z+8unD6em/MJwyrkWQ2M3wygRGI1+MztbutiNwk1DCuEPXOZRWGjtcMPZYP1exY9iNZMhd7ZOSMQSo9WYtiQRw==}
    hasBin: true

  hyperid@3.1.1:
    resolution: {integrity: sha512-RveV33kIksycSf7HLkq1sHB5wW0OwuX8ot8MYnY++gaaPXGFfKpBncHrAWxdpuEeRlazUMGWefwP1w6o6GaumA==}

  iconv-lite@0.4.24:
    resolution: {integrity: sha512-v3MXnZAcvnywkTUEZomIActle7RXXeedOR31wwl7VlyoXO4Qi9arvSenNQWne1TcRwhCL1HwLI21bEqdpj8/rA==}
    engines: {node: '>=0.10.0'}

  iconv-lite@0.7.3:
    resolution: {integrity: sha512-IKXpvIzjnC9XTAUbVBcMfGS0EPaIXtW6v+zr+RRp+hqULEpo0owZax6wyRwPOJbWbzjYspQwusTsfVr0ifh4uQ==}
    engines: {node: '>=0.10.0'}

  ieee754@1.2.1:
    resolution: {integrity: sha512-dcyqhDvX1C46lXZcVqCpK+FtMRQVdIMN6/Df5js2zouUsqG7I6sFxitIC+7KYK29KdXOLHdu9zL4sFnoVQnqaA==}

  ignore@5.3.2:
    resolution: {integrity: sha512-hsBTNUqQTDwkWtcdYI2i06Y/nUBEsNEDJKjWdigLvegy8kDuJAS8uRlpkkcQpyEXL0Z/pjDy5HBmMjRCJ2gq+g==}
    engines: {node: '>= 4'}

  inherits@2.0.4:
    resolution: {integrity: sha512-k/vGaX4/Yla3WzyMCvTQOXYeIHvqOKtnqBduzTHpzpQZzAskKMhZ2K+EnBiSM9zGSoIFeMpXKxa4dYeZIQqewQ==}

  ini@1.3.8:
    resolution: {integrity: sha512-JV/yugV2uzW5iMRSiZAyDtQd+nxtUnjeLt0acNdw98kKLrvuRVyB80tsREOE7yvGVgalhZ6RNXCmEHkUKBKxew==}

  ip-address@10.7.8:
    resolution: {integrity: sha512-+8FnKCMojco38ZaIPeXH3tuGvPugGeu9qn3047/yst8m7wfd4B9H4rXTi9rD3hRTIQqYEj8EAea0MpBHR0m6Lg==}
    engines: {node: '>= 12'}

  ipaddr.js@1.9.1:
    resolution: {integrity: sha512-0KI/607xoxSToH7GjN1FfSbLoU0+btTicjsQSWQlh/hZykN8KpmMf7uYwPW3R+akZ6R/w18ZlXSHBYXiYUPO3g==}
    engines: {node: '>= 0.10'}

  ipaddr.js@2.5.0:
    resolution: {integrity: sha512-aq+t5NAc+cS6rZQQVWC2x98CPqGtKKTMDd4Gaodv0wShnItdKg/51djkGJ1hqH+Oy0ivDftCbSLCQob8zso01w==}
    engines: {node: '>= 10'}

  is-deflate@1.0.0:
    resolution: {integrity: sha512-YDoFpuZWu1VRXlsnlYMzKyVRITXj7Ej/V9gXQ2/pAe7X1J7M/RNOqaIYi6qUn+B7nGyB9pDXrv02dsB58d2ZAQ==}

  is-extglob@2.1.1:
    resolution: {integrity: sha512-SbKbANkN603Vi4jEZv49LeVJMn4yGwsbzZworEoyEiutsN3nJYdbO36zfhGJ6QEDpOZIFkDtnq5JRxmvl3jsoQ==}
    engines: {node: '>=0.10.0'}

  is-fullwidth-code-point@3.0.0:
    resolution: {integrity: sha512-zymm5+u+sCsSWyD9qNaejV3DFvhCKclKdizYaJUuHA83RLjb7nSuGnddCHGv0hk+KY7BMAlsWeK4Ueg6EV6XQg==}
    engines: {node: '>=8'}

  is-glob@4.0.3:
    resolution: {integrity: sha512-xelSayHH36ZgE7ZWhli7pW34hNbNl8Ojv5KVmkJD4hBdD3th8Tfk9vYasLM+mXWOZhFkgZfxhLSnrwRr4elSSg==}
    engines: {node: '>=0.10.0'}

  is-gzip@1.0.0:
    resolution: {integrity: sha512-rcfALRIb1YewtnksfRIHGcIY93QnK8BIQ/2c9yDYcG/Y6+vRoJuTWBmmSEbyLLYtXm7q35pHOHbZFQBaLrhlWQ==}
    engines: {node: '>=0.10.0'}

  is-number@7.0.0:
    resolution: {integrity: sha512-41Cifkg6e8TylSpdtTpeLVMqvSBEVzTttHvERD741+pnZ8ANv0004MRL43QKPDlK9cGvNp6NZWZUBlbGXYxxng==}
    engines: {node: '>=0.12.0'}

  is-promise@2.2.2:
    resolution: {integrity: sha512-+lP4/6lKUBfQjZ2pdxThZvLUAafmZb8OAxFb8XXtiQmS35INgr85hdOGoEs124ez1FCnZJt6jau/T+alh58QFQ==}

  is-stream@2.0.1:
    resolution: {integrity: sha512-hFoiJiTl63nn+kstHGBtewWSKnQLpyb155KHheA1l39uvtO9nWIop1p3udqPcUd/xbF1VLMO4n7OI6p7RbngDg==}
    engines: {node: '>=8'}

  is-subdir@1.2.0:
    resolution: {integrity: sha512-2AT6j+gXe/1ueqbW6fLZJiIw3F8iXGJtt0yDrZaBhAZEG1raiTxKWU+IPqMCzQAXOUCKdA4UDMgacKH25XG2Cw==}
    engines: {node: '>=4'}

  is-typedarray@1.0.0:
    resolution: {integrity: sha512-cyA56iCMHAh5CdzjJIa4aohJyeO1YbwLi3Jc35MmRU6poroFjIGZzUzupGiRPOjgHg9TLu43xbpwXk523fMxKA==}

  is-unsafe@2.0.3:
    resolution: {integrity: sha512-ZBllczCCO267vgdFb6Tq3pv+LhHaCiGMdr+ZsuL+OopruAg7S+3ZDs1vD0RPC0uSrkjzbraxaGjtX1YBxjPeFQ==}

  is-windows@1.0.2:
    resolution: {integrity: sha512-eXK1UInq2bPmjyX6e3VHIzMLobc4J94i4AWn+Hpq3OU5KkrRC96OAcR3PRJ/pGu6m8TRnBHP9dkXQVsT/COVIA==}
    engines: {node: '>=0.10.0'}

  isarray@1.0.0:
    resolution: {integrity: sha512-VLghIWNM6ELQzo7zwmcg0NmTVyWKYjvIeM83yjp0wRDTmUnrM678fQbcKBo6n2CJEF0szoG//ytg+TKla89ALQ==}

  isexe@2.0.0:
    resolution: {integrity: sha512-RHxMLp9lnKHGHRng9QFhRCMbYAcVpn69smSGcq3f36xjgVVWThj4qqLbTLlq7Ssj8B+fIQ1EuCEGI2lKsyQeIw==}

  isomorphic-ws@5.0.0:
    resolution: {integrity: sha512-muId7Zzn9ywDsyXgTIafTry2sV3nySZeUDe6YedVd1Hvuuep5AsIlqK+XefWpYTyJG5e503F2xIuT2lcU6rCSw==}
    peerDependencies:
      ws: '*'

  isstream@0.1.2:
    resolution: {integrity: sha512-Yljz7ffyPbrLpLngrMtZ7NduUgVvi6wG9RJ9IUcyCd59YQ911PBJphODUcbOVbqYfxe1wuYf/LJ8PauMRwsM/g==}

  jose@6.3.1:
    resolution: {integrity: sha512-mk93iX+xGxYGLrE4ClUZQ7ejfBIr6BO8ZZJ0/sFHlMAA1lJJRkVTN1eOOf+OWHvX6d0yEAixxyPOE7P6oZhOEg==}

  joycon@3.1.1:
    resolution: {integrity: sha512-34wB/Y7MW7bzjKRjUKTa46I2Z7eV62Rkhva+KkopW7Qvv/OSWBqvkSY7vusOPrNuZcUG3tApvdVgNB8POj3SPw==}
    engines: {node: '>=10'}

  js-yaml@3.15.3:
    resolution: {integrity: sha512-QsPdBRWuIiRWy9ig+QjZEKaDTc89F1q8fvfiT2ZKPEm0iZbIxsL3zeivFQY0qyGNIartbFz2UEm8RGgMU5mVBQ==}
    hasBin: true

  js-yaml@4.1.1:
    resolution: {integrity: sha512-qQKT4zQxXl8lLwBtHMWwaTcGfFOZviOJet3Oy/xmGk2gZH677CJM9EvtfdSkgWcATZhj/55JZ0rmy3myCT5lsA==}
    hasBin: true

  js-yaml@4.3.3:
    resolution: {integrity: sha512-Ba8qCsNXxvfnGJyExbqwstn5IFwq8XC2HkzWmJasttDy0B+wDPhZ6CfwcSpSUcgjChic8VBPQG0yumFhofT0rQ==}
    hasBin: true

  js-yaml@5.6.1:
    resolution: {integrity: sha512-4JvNA7WykflevZVCbqF7eXF6rlAf6MJnjaHtglP4ZL5IILblKtqDvlrQPoGZ9UayRXn+C8SRMCMj7YV7YJlPrw==}
    hasBin: true

  jsbn@0.1.1:
    resolution: {integrity: sha512-UVU9dibq2JcFWxQPA6KCqj5O42VOmAY3zQUfEKxU0KpTGXwNoCjkX1e13eHNvw/xPynt6pU0rZ1htjWTNTSXsg==}

  jsep@1.6.0:
    resolution: {integrity: sha512-Y8Tr54CX7B5YGAwo7/n8eumidEX3Opx98RyyQVnlHqUaZcPA8uUzL2v1rshr9ypW9Q6hNjfJtg3sL+8kaNE7TA==}
    engines: {node: '>= 20.16.0'}

  json-bigint@1.0.0:
    resolution: {integrity: sha512-SiPv/8VpZuWbvLSMtTDU8hEfrZWg/mH/nV/b4o0CYbSxu1UIQPLdwKOCIyLQX+VIPO5vrLX3i8qtqFyhdPSUSQ==}

  json-buffer@3.0.1:
    resolution: {integrity: sha512-4bV5BfR2mqfQTJm+V5tPPdf+ZpuhiIvTuAB5g8kcrXOZpTT/QwwVRWBywX1ozr6lEuPdbHxwaJlm9G6mI2sfSQ==}

  json-schema-ref-resolver@3.0.1:
    resolution: {integrity: sha512-w+HwgljXpVwZ3IidoUR1qPZxSOQ+NRQWuVe6a5pe8XbHsNZE4UAwVPUvzZagn7yBKbJtt6UJnRFYbNTRPZI45Q==}

  json-schema-to-typescript@16.0.0:
    resolution: {integrity: sha512-Ah6kK4q6SjlMzWBH1eNOQkdRh5Qhr5T/RCFwfjQqWZA7UDW+N47A8wfyoiN0L884s4L4bAEI54IjIuN3/u0B/A==}
    engines: {node: '>=16.0.0'}
    hasBin: true

  json-schema-traverse@1.0.0:
    resolution: {integrity: sha512-NM8/P9n3XjXhIZn1lLhkFaACTOURQXjWhV4BA/RnOv8xvgqtqpAX9IO4mRQxSx1Rlo4tqzeqb0sOlruaOy3dug==}

  json-schema@0.4.0:
    resolution: {integrity: sha512-es94M3nTIfsEPisRafak+HDLfHXnKBhV3vU5eqPcS3flIWqcxJWgXHXiey3YrpaNsanY5ei1VoYEbOzijuq9BA==}

  json-stringify-safe@5.0.1:
    resolution: {integrity: sha512-ZClg6AaYvamvYEE82d3Iyd3vSSIjQ+odgjaTzRuO3s7toCdFKczob2i0zCh7JE8kWn17yvAWhUVxvqGwUalsRA==}

  json-with-bigint@3.5.14:
    resolution: {integrity: sha512-YHTBLquz1HDrXAtwArbu3f7WYHrjFfvOzGUppIyOEBIK1hwku+GrCIqHMY42KYZhaJefCPvmSSRLG13/544V/w==}

  jsonfile@4.0.0:
    resolution: {integrity: sha512-m6F1R3z8jjlf2imQHS2Qez5sjKWQzbuuhuJ/FKYFRZvPE3PuHcSMVZzfsLhGVOkfd20obL5SWEBew5ShlquNxg==}

  jsonparse@1.3.1:
    resolution: {integrity: sha512-POQXvpdL69+CluYsillJ7SUhKvytYjW9vG/GKpnf+xP8UWgYEM/RaMzHHofbALDiKbbP1W8UEYmgGl39WkPZsg==}

  jsonpath-plus@10.4.0:
    resolution: {integrity: sha512-T92WWatJXmhBbKsgH/0hl+jxjdXrifi5IKeMY02DWggRxX0UElcbVzPlmgLTbvsPeW1PasQ6xE2Q75stkhGbsA==}
    engines: {node: '>=18.0.0'}
    hasBin: true

  jsonwebtoken@9.0.3:
    resolution: {integrity: sha512-MT/xP0CrubFRNLNKvxJ2BYfy53Zkm++5bX9dtuPbqAeQpTVe0MQTFhao8+Cp//EmJp244xt6Drw/GVEGCUj40g==}
    engines: {node: '>=12', npm: '>=6'}

  jsprim@2.0.2:
    resolution: {integrity: sha512-gqXddjPqQ6G40VdnI6T6yObEC+pDNvyP95wdQhkWkg7crHH3km5qP1FsOXEkzEQwnz6gz5qGTn1c2Y52wP3OyQ==}

  jwa@2.0.1:
    resolution: {integrity: sha512-hRF04fqJIP8Abbkq5NKGN0Bbr3JxlQ+qhZufXVr0DvujKy93ZCbXZMHDL4EOtodSbCWxOqR8MS1tXA5hwqCXDg==}

  jws@4.0.1:
    resolution: {integrity: sha512-EKI/M/yqPncGUUh44xz0PxSidXFr/+r0pA70+gIYhjv+et7yxM+s29Y+VGDkovRofQem0fs7Uvf4+YmAdyRduA==}

  keyv@4.5.4:
    resolution: {integrity: sha512-oxVHkHR/EJf2CNXnWxRLW6mg7JyCCUcG0DtEGmL2ctUo1PNTin1PUil+r/+4r5MpVgC/fn1kjsx7mjSujKqIpw==}

  light-my-request@6.8.4:
    resolution: {integrity: sha512-As7TK6TLedSWqXyRhISJw2BHXYFsxI7CzmuX2nyJYsh3S7GRoVg/zXpAMbl4SY3Masq8wE/Y0n7a5SSpiNqFAQ==}

  lightningcss-android-arm64@1.33.0:
    resolution: {integrity: sha512-gEpRTalKdosp4Bb8qWtc2iOgE5SeIHlpS1up9bFq2wAyYhl1UdTObYiHe98zEM9SQvSoqQZ1IQD0JNpg3Ml5pg==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [android]

  lightningcss-darwin-arm64@1.33.0:
    resolution: {integrity: sha512-Sciaz8eenNTKn9b3t7+xr0ipTp9YxKQY4npwQ3mrRuL0BAVHBLyZxofhaKBAVtzmtRZ/zTyo0/to4B1uWG/Djg==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [darwin]

  lightningcss-darwin-x64@1.33.0:
    resolution: {integrity: sha512-Z5UPAxzrjlWNNyGy6i65cJzzvgJ5D3T6wMvs+gWpY9d7qRhANrxqAp6LhxIgZhWEw18RfJTGcRxjuLIBr+m8XQ==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [darwin]

  lightningcss-freebsd-x64@1.33.0:
    resolution: {integrity: sha512-QQM/Ti/hQajJwCY+RiWuCZ9sdtI/XQk7nDK5vC8kkdwixezOlDgvDx7+RT+QjK6FcFT4MpsuoBnHIo/O3StRRg==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [freebsd]

  lightningcss-linux-arm-gnueabihf@1.33.0:
    resolution: {integrity: sha512-N7FVBe6iS24MlM6R/4RBTxGhQheZGs7tiQ9U32UtF75NzP5Q7xWPRqLBCKxlRQRk3rY1jCIPLzx7WzOhuUIRLQ==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm]
    os: [linux]

  lightningcss-linux-arm64-gnu@1.33.0:
    resolution: {integrity: sha512-j2v/itmy4HlNxlc6voKXYgBqNi0Ng2LShg4z7GufpEgs05P+2suBVyi9I6YHq5uoVFx9ETin3eCEhLVyXGQnKg==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  lightningcss-linux-arm64-musl@1.33.0:
    resolution: {integrity: sha512-yiO5ROMuYQgXbC60yjZU5CYSFZGKXL0HFATXt9mHJn1+zW55oCtMI9NfcVhYLMFDL7gV7oBPon/EmMMGg2OvtQ==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  lightningcss-linux-x64-gnu@1.33.0:
    resolution: {integrity: sha512-ar+Ju7LmcN0Jo4FpL4hpFybwNG9/3A/Br5KW2n2jyODg3MEZXaDYADdemoNS+BDNfMgKvylJLj4S5tyRActuAg==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  lightningcss-linux-x64-musl@1.33.0:
    resolution: {integrity: sha512-RYiYbkokw0trfKqqzfF55lginwEPrD3OJDfTuJzFs1MK6iFnDenaz1fqLLtX4ITG3OktJQXOeTaw1awrBAlZPw==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  lightningcss-win32-arm64-msvc@1.33.0:
    resolution: {integrity: sha512-1K+MPfLSFVpphzpdbfkhlWk6wBrTObBzS2T6db10PNOZgR9GoVsAWzwNyuhUYYbTp23j+4RrncfujZ4uAzXvwA==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [win32]

  lightningcss-win32-x64-msvc@1.33.0:
    resolution: {integrity: sha512-OlEICDx/Xl0FqSp4bry8zFnCvGpig3Gl4gCquvYwHuqJKEC1+n9NgDniFvqHGmMv1ZkqDJrDqKKSykTDX+ehuA==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [win32]

  lightningcss@1.33.0:
    resolution: {integrity: sha512-WkUDrojuJs0xkgGf2udWxa3yGBRxPtxUkB79i6aCZLRgc7PM8fZe9TosfPDcvEpQZbuFASnHYmRLBLUbmLOIIA==}
    engines: {node: '>= 12.0.0'}

  locate-path@5.0.0:
    resolution: {integrity: sha512-t7hw9pI+WvuwNJXwk5zVHpyhIqzg2qTlklJOf0mVxGSbe3Fp2VieZcduNYjaLDoy6p9uGpQEGWG87WpMKlNq8g==}
    engines: {node: '>=8'}

  lockfile@1.0.4:
    resolution: {integrity: sha512-cvbTwETRfsFh4nHsL1eGWapU1XFi5Ot9E85sWAwia7Y7EgB7vfqcZhTKZ+l7hCGxSPoushMv5GKhT5PdLv03WA==}

  lodash.includes@4.3.0:
    resolution: {integrity: sha512-W3Bx6mdkRTGtlJISOvVD/lbqjTlPPUDTMnlXZFnVwi9NKJ6tiAk6LVdlhZMm17VZisqhKcgzpO5Wz91PCt5b0w==}

  lodash.isboolean@3.0.3:
    resolution: {integrity: sha512-Bz5mupy2SVbPHURB98VAcw+aHh4vRV5IPNhILUCsOzRmsTmSQ17jIuqopAentWoehktxGd9e/hbIXq980/1QJg==}

  lodash.isinteger@4.0.4:
    resolution: {integrity: sha512-DBwtEWN2caHQ9/imiNeEA5ys1JoRtRfY3d7V9wkqtbycnAmTvRRmbHKDV4a0EYc678/dia0jrte4tjYwVBaZUA==}

  lodash.isnumber@3.0.3:
    resolution: {integrity: sha512-QYqzpfwO3/CWf3XP+Z+tkQsfaLL/EnUlXWVkIk5FUPc4sBdTehEqZONuyRt2P67PXAk+NXmTBcc97zw9t1FQrw==}

  lodash.isplainobject@4.0.6:
    resolution: {integrity: sha512-oSXzaWypCMHkPC3NvBEaPHf0KsA5mvPrOPgQWDsbg8n7orZ290M0BmC/jgRZ4vcJ6DTAhjrsSYgdsW/F+MFOBA==}

  lodash.isstring@4.0.1:
    resolution: {integrity: sha512-0wJxfxH1wgO3GrbuP+dTTk7op+6L41QCXbGINEmD+ny/G/eCqGzxyCsh7159S+mgDDcoarnBw6PC1PS5+wUGgw==}

  lodash.once@4.1.1:
    resolution: {integrity: sha512-Sb487aTOCr9drQVL8pIxOzVhafOjZN9UU54hiN8PU3uAiSV7lx1yYNpbNmex2PK6dSJoNTSJUUswT651yww3Mg==}

  lodash.startcase@4.4.0:
    resolution: {integrity: sha512-+WKqsK294HMSc2jEbNgpHpd0JfIBhp7rEV4aqXWqFr6AlXov+SlcgB1Fv01y2kGe3Gc8nMW7VA0SrGuSkRfIEg==}

  lodash@4.18.1:
    resolution: {integrity: sha512-dMInicTPVE8d1e5otfwmmjlxkZoUpiVLwyeTdUsi/Caj/gfzzblBcCE5sRHV/AsjuCmxWrte2TNGSYuCeCq+0Q==}

  lowdb@1.0.0:
    resolution: {integrity: sha512-2+x8esE/Wb9SQ1F9IHaYWfsC9FIecLOPrK4g17FGEayjUWH172H6nwicRovGvSE2CPZouc2MCIqCI7h9d+GftQ==}
    engines: {node: '>=4'}

  lowercase-keys@2.0.0:
    resolution: {integrity: sha512-tqNXrS78oMOE73NMxK4EMLQsQowWf8jKooH9g7xPavRT706R6bkQJ6DY2Te7QukaZsulxa30wQ7bk0pm4XiHmA==}
    engines: {node: '>=8'}

  lru-cache@11.6.6:
    resolution: {integrity: sha512-Heyr7jU6mBSH7OHibrSrq9YqnGbWmIoYpJgGwhht+5bKBRHK1yPNf/OFk+1MnWTewID1IoALBqctcte5zvu/Kw==}
    engines: {node: 20 || >=22}

  lru-cache@6.0.0:
    resolution: {integrity: sha512-Jo6dJ04CmSjuznwJSS3pUeWmd/H0ffTlkXXgwZi+eq1UCmqQwCh+eLsYOYCwY991i2Fah4h1BEMCx4qThGbsiA==}
    engines: {node: '>=10'}

  lru-cache@7.18.3:
    resolution: {integrity: sha512-jumlc0BIUrS3qJGgIkWZsyfAM7NCWiBcCDhnd+3NNM5KbBmLTgHVfWBcg6W+rLUsIpzpERPsvwUP7CckAQSOoA==}
    engines: {node: '>=12'}

  magic-string@0.30.21:
    resolution: {integrity: sha512-vd2F4YUyEXKGcLHoq+TEyCjxueSeHnFxyyjNp80yg0XV4vUhnDer/lvvlqM/arB5bXQN5K2/3oinyCRyx8T2CQ==}

  marked-terminal@7.3.1:
    resolution: {integrity: sha512-B1eKs5mRiacjHHMlex1zn0zkVomz2/KWjD/dyA8WRQTXk2d15OzVjiK/iuPfvDFB27Gvr8p/u6MYgU0NY/O45w==}
    engines: {node: '>=16.0.0'}
    peerDependencies:
      marked: '>=1 <19'

  marked@9.1.6:
    resolution: {integrity: sha512-jcByLnIFkd5gSXZmjNvS1TlmRhCXZjIzHYlaGkPlLIekG55JDR2Z4va9tZwCiP+/RDERiNhMOFu01xd6O5ct1Q==}
    engines: {node: '>= 16'}
    hasBin: true

  math-intrinsics@1.1.0:
    resolution: {integrity: sha512-/IXtbwEk5HTPyEwyKX6hGkYXxM9nbj64B+ilVJnC/R6B0pH5G4V3b0pVbL7DBj4tkhBAppbQUlf6F6Xl9LHu1g==}
    engines: {node: '>= 0.4'}

  media-typer@0.3.0:
    resolution: {integrity: sha512-dq+qelQ9akHpcOl/gUVRTxVIOkAJ1wR3QAvb4RsVjS8oVoFjDGTc679wJYmUmknUF5HwMLOgb5O+a3KxfWapPQ==}
    engines: {node: '>= 0.6'}

  merge-descriptors@1.0.3:
    resolution: {integrity: sha512-gaNvAS7TZ897/rVaZ0nMtAyxNyi/pdbjbAwUpFQpN70GqnVfOiXpeUUMKRBmzXaSQ8DdTX4/0ms62r2K+hE6mQ==}

  merge2@1.4.1:
    resolution: {integrity: sha512-8q7VEgMJW4J8tcfVPy8g09NcQwZdbwFEqhe/WZkoIzjn/3TGDwtOCYtXGxA3O8tPzpczCCDgv+P2P5y00ZJOOg==}
    engines: {node: '>= 8'}

  methods@1.1.2:
    resolution: {integrity: sha512-iclAHeNqNm68zFtnZ0e+1L2yUIdvzNoauKU4WBA3VvH/vPFieF7qfRlwUZU+DA9P9bPXIS90ulxoUoCH23sV2w==}
    engines: {node: '>= 0.6'}

  micromatch@4.0.8:
    resolution: {integrity: sha512-PXwfBhYu0hBCPw8Dn0E+WDYb7af3dSLVWKi3HGv84IdF4TyFoC0ysxFd0Goxw7nSv4T/PzEJQxsYsEiFCKo2BA==}
    engines: {node: '>=8.6'}

  mime-db@1.52.0:
    resolution: {integrity: sha512-sPU4uV7dYlvtWJxwwxHD0PuihVNiE7TyAbQ5SWxDCB9mUYvOgroQOwYQQOKPJ8CIbE+1ETVlOoK1UC2nU3gYvg==}
    engines: {node: '>= 0.6'}

  mime-db@1.54.0:
    resolution: {integrity: sha512-aU5EJuIN2WDemCcAp2vFBfp/m4EAhWJnUNSSw0ixs7/kXbd6Pg64EmwJkNdFhB8aWt1sH2CTXrLxo/iAGV3oPQ==}
    engines: {node: '>= 0.6'}

  mime-types@2.1.35:
    resolution: {integrity: sha512-ZDY+bPm5zTTF+YpCrAU9nK0UgICYPT0QtT1NZWFv4s++TNkcgVaT0g6+4R2uI4MjQjzysHB1zxuWL50hzaeXiw==}
    engines: {node: '>= 0.6'}

  mime-types@3.0.2:
    resolution: {integrity: sha512-Lbgzdk0h4juoQ9fCKXW4by0UJqj+nOOrI9MJ1sSj4nI8aI2eo1qmvQEie4VD1glsS250n15LsWsYtCugiStS5A==}
    engines: {node: '>=18'}

  mime@1.6.0:
    resolution: {integrity: sha512-x0Vn8spI+wuJ1O6S7gnbaQg8Pxh4NNHb7KSINmEWKiPE4RKOplvijn+NkmYmmRgP68mc70j2EbeTFRsrswaQeg==}
    engines: {node: '>=4'}
    hasBin: true

  mime@3.0.0:
    resolution: {integrity: sha512-jSCU7/VB1loIWBZe14aEYHU/+1UMEHoaO7qxCOVJOw9GgH72VAWppxNcjU+x9a2k3GSIBXNKxXQFqRvvZ7vr3A==}
    engines: {node: '>=10.0.0'}
    hasBin: true

  mimic-response@1.0.1:
    resolution: {integrity: sha512-j5EctnkH7amfV/q5Hgmoal1g2QHFJRraOtmx0JpIqkxhBhI/lJSl1nMpQ45hVarwNETOoWEimndZ4QK0RHxuxQ==}
    engines: {node: '>=4'}

  mimic-response@3.1.0:
    resolution: {integrity: sha512-z0yWI+4FDrrweS8Zmt4Ej5HdJmky15+L2e6Wgn3+iK5fWzb6T3fhNFq2+MeTRb064c6Wr4N/wv0DzQTjNzHNGQ==}
    engines: {node: '>=10'}

  minimalistic-assert@1.0.1:
    resolution: {integrity: sha512-UtJcAD4yEaGtjPezWuO9wC4nwUnVH/8/Im3yEHQP4b67cXlD/Qr9hdITCU1xDbSEXg2XKNaP8jsReV7vQd00/A==}

  minimatch@7.4.9:
    resolution: {integrity: sha512-Brg/fp/iAVDOQoHxkuN5bEYhyQlZhxddI78yWsCbeEwTHXQjlNLtiJDUsp1GIptVqMI7/gkJMz4vVAc01mpoBw==}
    engines: {node: '>=10'}

  minimist@1.2.8:
    resolution: {integrity: sha512-2yyAR8qBkN3YuheJanUpWC5U3bb5osDywNB8RzDVlDwDHbocAJveqqj1u8+SVD7jkWT4yvsHCpWqqWqAxb0zCA==}

  minipass@7.1.3:
    resolution: {integrity: sha512-tEBHqDnIoM/1rXME1zgka9g6Q2lcoCkxHLuc7ODJ5BxbP5d4c2Z5cGgtXAku59200Cx7diuHTOYfSBD8n6mm8A==}
    engines: {node: '>=16 || 14 >=14.17'}

  minizlib@3.1.0:
    resolution: {integrity: sha512-KZxYo1BUkWD2TVFLr0MQoM8vUUigWD3LlD83a/75BqC+4qE0Hb1Vo5v1FgcfaNXvfXzr+5EhQ6ing/CaBijTlw==}
    engines: {node: '>= 18'}

  mkdirp-classic@0.5.3:
    resolution: {integrity: sha512-gKLcREMhtuZRwRAfqP3RFW+TK4JqApVBtOIftVgjuABpAtpxhPGaDcfvbhNvD0B8iD1oUr/txX35NjcaY6Ns/A==}

  mkdirp@1.0.4:
    resolution: {integrity: sha512-vVqVZQyf3WLx2Shd0qJ9xuvqgAyKPLAiqITEtqW0oIUjzo3PePDd6fW9iFz30ef7Ysp/oiWqbhszeGWW2T6Gzw==}
    engines: {node: '>=10'}
    hasBin: true

  mnemonist@0.40.8:
    resolution: {integrity: sha512-tebbu8e/W45Nz7USfGcmnHUiOcNsXa9Mow8eb0UPwOk3gu6grw0/2+SefXBJCgDQpE9mdn7dNUMJBra9mcRUVw==}

  mri@1.2.0:
    resolution: {integrity: sha512-tzzskb3bG8LvYGFF/mDTpq3jpI6Q9wc3LEmBaghu+DdCssd1FakN7Bc0hVNmEyGq1bq3RgfkCb3cmQLpNPOroA==}
    engines: {node: '>=4'}

  ms@2.0.0:
    resolution: {integrity: sha512-Tpp60P6IUJDTuOq/5Z8cdskzJujfwqfOTkrwIwj7IRISpnkJnT6SyJ4PCPnGMoFjC9ddhal5KVIYtAt97ix05A==}

  ms@2.1.3:
    resolution: {integrity: sha512-6FlzubTLZG3J2a/NVCAleEhjzq5oxgHyaCU9yYXvcLsvoVaHJq/s5xXI6/XXP6tz7R9xAOtHnSO/tXtF3WRTlA==}

  mz@2.7.0:
    resolution: {integrity: sha512-z81GNO7nnYMEhrGh9LeymoE4+Yr0Wn5McHIZMK5cfQCl+NDX08sCZgUc9/6MHni9IWuFLm1Z3HTCXu2z9fN62Q==}

  nanoid@3.3.20:
    resolution: {integrity: sha512-uKdg2G3GNCKQn9byYOpxbGqrT2fGO5KRt5J/8b3pok8rT6qxGWF6hxMyJiEYtAf+FVyYuD9hRaDqX5uPFYJ4ZQ==}
    engines: {node: ^10 || ^12 || ^13.7 || ^14 || >=15.0.1}
    hasBin: true

  napi-windows-process-start-time@0.1.0:
    resolution: {integrity: sha512-zHxhzKsIFu3elch3eFw69WEUGc79DFhbc3nD/WEOzWL/pFFLZRW13EHnuO0c+0YjncE5uCaS9ICHxOBXkb6vPw==}
    engines: {node: '>=20'}
    cpu: [x64, arm64]
    os: [win32]

  negotiator@0.6.5:
    resolution: {integrity: sha512-vW9jHoEh5h9LhFq1ty5UHkTKj41A4KXFxNhGt9NjLgftg+90zM0JztED16gRa9p+b/8R36ACwBTomlsQVgXnFQ==}
    engines: {node: '>= 0.6'}

  neo-async@2.6.2:
    resolution: {integrity: sha512-Yd3UES5mWCSqR+qNT93S3UoYUkqAZ9lLg8a7g9rimsWmYGK8cVToA4/sF3RrshdyV3sAGMXVUmpMYOw+dLpOuw==}

  node-cache@5.1.2:
    resolution: {integrity: sha512-t1QzWwnk4sjLWaQAS8CHgOJ+RAfmHpxFWmc36IWTiWHQfs0w5JDMBS1b1ZxQteo0vVVuWJvIUKHDkkeK7vIGCg==}
    engines: {node: '>= 8.0.0'}

  node-emoji@2.2.0:
    resolution: {integrity: sha512-Z3lTE9pLaJF47NyMhd4ww1yFTAP8YhYI8SleJiHzM46Fgpm5cnNzSl9XfzFNqbaz+VlJrIj3fXQ4DeN1Rjm6cw==}
    engines: {node: '>=18'}

  node-fetch@2.6.7:
    resolution: {integrity: sha512-ZjMPFEfVx5j+y2yF35Kzx5sF7kDzxuDj6ziH4FFbOp87zKDZNx8yExJIb05OGF4Nlt9IHFIMBkRl41VdvcNdbQ==}
    engines: {node: 4.x || >=6.0.0}
    peerDependencies:
      encoding: ^0.1.0
    peerDependenciesMeta:
      encoding:
        optional: true

  node-fetch@2.7.0:
    resolution: {integrity: sha512-c4FRfUm/dbcWZ7U+1Wq0AwCyFL+3nt2bEw05wfxSz+DWpWsitgmSgYmy2dQdWyKC1694ELPqMs/YzUSNozLt8A==}
    engines: {node: 4.x || >=6.0.0}
    peerDependencies:
      encoding: ^0.1.0
    peerDependenciesMeta:
      encoding:
        optional: true

  normalize-url@6.1.0:
    resolution: {integrity: sha512-DlL+XwOy3NxAQ8xuC0okPgK46iuVNAK01YN7RueYBqqFeGsBjV9XmCAzAdgt+667bCl5kPh9EqKKDwnaPG1I7A==}
    engines: {node: '>=10'}

  oauth4webapi@3.8.9:
    resolution: {integrity: sha512-gyn4jpaxyYFm1epl3mwqc1sFShLjT9eq/63JW+Nvk286Lz6FC72pVv/SyhJHxo+sQiHEcjIHs4TtFKX/+Md07A==}

  object-assign@4.1.1:
    resolution: {integrity: sha512-rJgTQnkUnH1sFw8yT6VSU3zD3sWmu6sZhIseY8VX+GRu3P6F7Fu+JNDoXfklElbLJSnc3FUQHVe4cU5hj+BcUg==}
    engines: {node: '>=0.10.0'}

  object-inspect@1.14.0:
    resolution: {integrity: sha512-IVgHNlp/jwQX271+Xzoq9LZNTWXxZK+cEOrGBOBxXNbn7fapnZ+Ts6TVMgNOuAezwG2wdtnMX97tTPK6VEnuOQ==}
    engines: {node: '>= 0.4'}

  obliterator@2.0.5:
    resolution: {integrity: sha512-42CPE9AhahZRsMNslczq0ctAEtqk8Eka26QofnqC346BZdHDySk3LWka23LI7ULIw11NmltpiLagIq8gBozxTw==}

  obug@2.2.1:
    resolution: {integrity: sha512-XrsrhT5sybtKI6wakr2SPOlGZWWYbUXZ7a0jT8/QOeAPau+1X/bSegNe5YR75oJmEZQbKningirmGOEJCIk61Q==}
    engines: {node: '>=12.20.0'}

  on-exit-leak-free@2.1.2:
    resolution: {integrity: sha512-0eJJY6hXLGf1udHwfNftBqH+g73EU4B504nZeKpz1sYRKafAghwxEJunB2O7rDZkL4PGfsMVnTXZ2EjibbqcsA==}
    engines: {node: '>=14.0.0'}

  on-finished@2.4.2:
    resolution: {integrity: sha512-ATWUv387i+nLD49EiDoOft5scf32Vsdz3ktrQJG9bi7jRFmaXTssvyvj1EmeKVVgvesbqUtvQQvaS2TpTukAZQ==}
    engines: {node: '>= 0.8'}

  on-headers@1.1.0:
    resolution: {integrity: sha512-737ZY3yNnXy37FHkQxPzt4UZ2UWPWiCZWLvFZ4fu5cueciegX0zGPnrlY6bwRg4FdQOe9YU8MkmJwGhoMybl8A==}
    engines: {node: '>= 0.8'}

  once@1.4.0:
    resolution: {integrity: sha512-lNaJgI+2Q5URQBkccEKHTQOPaXdUxnZZElQTZY0MFUAuaEqe1E+Nyvgdz/aIyNi6Z9MzO5dv1H8n58/GELp3+w==}

  openid-client@6.9.1:
    resolution: {integrity: sha512-wysSRjtNRRpu1S/HCVaQ7LRPSNc42lhS1szB1SihVTcA2kAarpzKyvAd+sjFX41ky7iDblGerORC8ASwpt3zqA==}

  outdent@0.5.0:
    resolution: {integrity: sha512-/jHxFIzoMXdqPzTaCpFzAAWhpkSjZPF4Vsn6jAfNpmbH/ymsmd7Qc6VE9BGn0L6YMj6uwpQLxCECpus4ukKS9Q==}

  p-cancelable@2.1.1:
    resolution: {integrity: sha512-BZOr3nRQHOntUjTrH8+Lh54smKHoHyur8We1V8DSMVrl5A2malOOwuJRnKRDjSnkoeBh4at6BwEnb5I7Jl31wg==}
    engines: {node: '>=8'}

  p-filter@2.1.0:
    resolution: {integrity: sha512-ZBxxZ5sL2HghephhpGAQdoskxplTwr7ICaehZwLIlfL6acuVgZPm8yBNuRAFBGEqtD/hmUeq9eqLg2ys9Xr/yw==}
    engines: {node: '>=8'}

  p-limit@2.3.0:
    resolution: {integrity: sha512-//88mFWSJx8lxCzwdAABTJL2MyWB12+eIY7MDL2SqLmAkeKU9qxRvWuSyTjm3FUmpBEMuFfckAIqEaVGUDxb6w==}
    engines: {node: '>=6'}

  p-limit@3.1.0:
    resolution: {integrity: sha512-TYOanM3wGwNGsZN2cVTYPArw454xnXj5qmWF1bEoAc4+cU/ol7GVh7odevjp1FNHduHc3KZMcFduxU5Xc6uJRQ==}
    engines: {node: '>=10'}

  p-locate@4.1.0:
    resolution: {integrity: sha512-R79ZZ/0wAxKGu3oYMlz8jy/kbhsNrS7SKZ7PxEHBgJ5+F2mtFW2fK2cOtBh1cHYkQsbzFV7I+EoRKe6Yt0oK7A==}
    engines: {node: '>=8'}

  p-map@2.1.0:
    resolution: {integrity: sha512-y3b8Kpd8OAN444hxfBbFfj1FY/RjtTd8tzYwhUqNYXx0fXx2iX4maP4Qr6qhIKbQXI02wTLAda4fYUbDagTUFw==}
    engines: {node: '>=6'}

  p-map@7.1.2:
    resolution: {integrity: sha512-pwkZBFsy3HUZPeQjWLqYeSxW7tZS+3sCitdRIaEgnib19IJOsZIlNfsKr7yHr9pYpJQTbTkzboRLvngjgjv7ag==}
    engines: {node: '>=18'}

  p-try@2.2.0:
    resolution: {integrity: sha512-R4nPAVTAU0B9D35/Gk3uJf/7XYbQcyohSKdvAxIRSNghFl4e71hVoGnBNQz9cWaXxO2I10KTC+3jMdvvoKw6dQ==}
    engines: {node: '>=6'}

  package-manager-detector@0.2.11:
    resolution: {integrity: sha512-BEnLolu+yuz22S56CU1SUKq3XC3PkwD5wv4ikR4MfGvnRVcmzXR9DwSlW2fEamyTPyXHomBJRzgapeuBvRNzJQ==}

  package-manager-detector@1.10.0:
    resolution: {integrity: sha512-FlC7wr4YYRfVyk1E3u3qwi7Vh6qVvPowYkHQSDEoSKCN0o0F7w0TzNfJSBb/1rwEQbU3c96Exx/2vMYiCIx+wQ==}

  pako@0.2.9:
    resolution: {integrity: sha512-NUcwaKxUxWrZLpDG+z/xZaCgQITkA/Dv4V/T6bw7VON6l1Xz/VnrBqrYjZQ12TamKHzITTfOEIYUj48y2KXImA==}

  parse5-htmlparser2-tree-adapter@6.0.1:
    resolution: {integrity: sha512-qPuWvbLgvDGilKc5BoicRovlT4MtYT6JfJyBOMDsKoiT+GiuP5qyrPCnR9HcPECIJJmZh5jRndyNThnhhb/vlA==}

  parse5@5.1.1:
    resolution: {integrity: sha512-ugq4DFI0Ptb+WWjAdOK16+u/nHfiIrcE+sh8kZMaM0WllQKLI9rOUq6c2b7cwPkXdzfQESqvoqK6ug7U/Yyzug==}

  parse5@6.0.1:
    resolution: {integrity: sha512-Ofn/CTFzRGTTxwpNEs9PP93gXShHcTq255nzRYSKe8AkVpZY7e1fpmTfOyoIvjP5HG7Z2ZM7VS9PPhQGW2pOpw==}

  parseurl@1.3.3:
    resolution: {integrity: sha512-CiyeOxFT/JZyN5m0z9PfXw4SCBJ6Sygz1Dpl0wqjlhDEGGBP1GnsUVEL0p63hoG1fcj3fHynXi9NYO4nWOL+qQ==}
    engines: {node: '>= 0.8'}

  path-exists@4.0.0:
    resolution: {integrity: sha512-ak9Qy5Q7jYb2Wwcey5Fpvg2KoAc/ZIhLSLOSBmRmygPsGwkVVt0fZa0qrtMz+m6tJTAHfZQ8FnmB4MG4LWy7/w==}
    engines: {node: '>=8'}

  path-expression-matcher@1.6.2:
    resolution: {integrity: sha512-enSlaiat05iasnzmgNxRj8reFdj3puY2QpNgP1aPIaVfT6nn9ICuPoFlKHk8EN22HcwewshO+mN2DGbkCEOtqQ==}
    engines: {node: '>=14.0.0'}

  path-key@3.1.1:
    resolution: {integrity: sha512-ojmeN0qd+y0jszEtoY48r0Peq5dwMEkIlCOu6Q5f41lfkswXuKtYrhgoTpLnyIcHm24Uhqx+5Tqm2InSwLhE6Q==}
    engines: {node: '>=8'}

  path-to-regexp@0.1.13:
    resolution: {integrity: sha512-A/AGNMFN3c8bOlvV9RreMdrv7jsmF9XIfDeCd87+I8RNg6s78BhJxMu69NEMHBSJFxKidViTEdruRwEk/WIKqA==}

  path-type@4.0.0:
    resolution: {integrity: sha512-gDKb8aZMDeD/tZWs9P6+q0J9Mwkdl6xMV8TjnGP3qJVJ06bdMgkbBlLU8IdfOsIsFz2BW1rNVT3XuNEl8zPAvw==}
    engines: {node: '>=8'}

  pathe@2.0.3:
    resolution: {integrity: sha512-WUjGcAqP1gQacoQe+OBJsFA7Ld4DyXuUIjZ5cc75cLHvJ7dtNsTugphxIADwspS+AraAUePCKrSVtPLFj/F88w==}

  peek-stream@1.1.3:
    resolution: {integrity: sha512-FhJ+YbOSBb9/rIl2ZeE/QHEsWn7PqNYt8ARAY3kIgNGOk13g9FGyIY6JIl/xB/3TFRVoTv5as0l11weORrTekA==}

  performance-now@2.1.0:
    resolution: {integrity: sha512-7EAHlyLHI56VEIdK57uwHdHKIaAGbnXPiw0yWbarQZOKaKpvUIgW0jWRVLiatnM+XXlSwsanIBH/hzGMJulMow==}

  picocolors@1.1.1:
    resolution: {integrity: sha512-xceH2snhtb5M9liqDsmEw56le376mTZkEX/jEb/RxNFyegNul7eNslCXP9FDj/Lcu0X8KEyMceP2ntpaHrDEVA==}

  picomatch@2.3.2:
    resolution: {integrity: sha512-V7+vQEJ06Z+c5tSye8S+nHUfI51xoXIXjHQ99cQtKUkQqqO1kO/KCJUfZXuB47h/YBlDhah2H3hdUGXn8ie0oA==}
    engines: {node: '>=8.6'}

  picomatch@4.0.7:
    resolution: {integrity: sha512-qcJu88Q2IWqJsDD529JKMdwGm/dvInW4HvQnRwiH9JtihJvzGOscDtHE3x1pBKeUOTysQ8kVmLnJ2kJu7yhcGA==}
    engines: {node: '>=12'}

  pify@3.0.0:
    resolution: {integrity: sha512-C3FsVNH1udSEX48gGX1xfvwTWfsYWj5U+8/uK15BGzIGrKoUpghX8hWZwa/OFnakBiiVNmBvemTJR5mcy7iPcg==}
    engines: {node: '>=4'}

  pify@4.0.1:
    resolution: {integrity: sha512-uB80kBFb/tfd68bVleG9T5GGsGPjJrLAUpR5PZIrhBnIaRTQRjqdJSsIKkOP6OAIFbj7GOrcudc5pNjZ+geV2g==}
    engines: {node: '>=6'}

  pino-abstract-transport@1.2.0:
    resolution: {integrity: sha512-Guhh8EZfPCfH+PMXAb6rKOjGQEoy0xlAIn+irODG5kgfYV+BQ0rGYYWTIel3P5mmyXqkYkPmdIkywsn6QKUR1Q==}

  pino-abstract-transport@2.0.0:
    resolution: {integrity: sha512-F63x5tizV6WCh4R6RHyi2Ml+M70DNRXt/+HANowMflpgGFMAym/VKm6G7ZOQRjqN7XbGxK1Lg9t6ZrtzOaivMw==}

  pino-abstract-transport@3.0.0:
    resolution: {integrity: sha512-wlfUczU+n7Hy/Ha5j9a/gZNy7We5+cXp8YL+X+PG8S0KXxw7n/JXA3c46Y0zQznIJ83URJiwy7Lh56WLokNuxg==}

  pino-pretty@13.2.0:
    resolution: {integrity: sha512-jjghD1ML+Di/WxjJDz6j6Y4FT7hIXOlb8h27AyJ+ohtAXJXH4PS/xkv7si+RCCIW59HMgZsMKTDgzdr0RhuRrg==}
    hasBin: true

  pino-std-serializers@7.1.0:
    resolution: {integrity: sha512-BndPH67/JxGExRgiX1dX0w1FvZck5Wa4aal9198SrRhZjH3GxKQUKIBnYJTdj2HDN3UQAS06HlfcSbQj2OHmaw==}

  pino@9.14.0:
    resolution: {integrity: sha512-8OEwKp5juEvb/MjpIc4hjqfgCNysrS94RIOMXYvpYCdm/jglrKEiAYmiumbmGhCvs+IcInsphYDFwqrjr7398w==}
    hasBin: true

  playwright-core@1.66.1:
    resolution: {integrity: sha512-lP5efAl+gYWinAxY57w9Nmrx84KG5xTxwNkMp+wygEFVXHLLjSIoVqRqW0DgJlLcTdr4qOKjyiyMb3tLHxJBAg==}
    engines: {node: '>=20'}
    hasBin: true

  postcss@8.5.35:
    resolution: {integrity: sha512-BcO2AITrmcLMT9E6ePMePF2b8zIO3bDQrwcojnCZFncJ0V5cdITS09TOST7mj1wm/lCCMPmwkYUX3kY5zdLifA==}
    engines: {node: ^10 || ^12 || >=14}

  prettier@2.8.8:
    resolution: {integrity: sha512-tdN8qQGvNjw4CHbY+XXk0JgCXn9QiF21a55rBe5LJAU+kDyC4WQn4+awm2Xfk2lQMk5fKup9XgzTZtGkjBdP9Q==}
    engines: {node: '>=10.13.0'}
    hasBin: true

  prettier@3.10.3:
    resolution: {integrity: sha512-BTnIlluKDaNehpeqxmLdnGWzqQymkp9A7bk0oPcKBeXaTGreVa0Kc/Wmu/T1baKNCbxvDPBVCaRP4ZGCfL16QA==}
    engines: {node: '>=14'}
    hasBin: true

  process-nextick-args@2.0.1:
    resolution: {integrity: sha512-3ouUOpQhtgrbOa17J7+uxOTpITYWaGP7/AhoR3+A+/1e9skrzelGi/dXzEYyvbxubEF6Wn2ypscTKiKJFFn1ag==}

  process-warning@1.0.0:
    resolution: {integrity: sha512-du4wfLyj4yCZq1VupnVSZmRsPJsNuxoDQFdCFHLaYiEbFBD7QE0a+I4D7hOxrVnh78QE/YipFAj9lXHiXocV+Q==}

  process-warning@5.1.1:
    resolution: {integrity: sha512-oCkNVj4OKnKEcocVBcDfiIugN1/cE6rgfT3nCtzeqZPA8+rIxMaQ0xXzIkGP8Gj2qUaP1UR7uhJ1VD8lUCpzCg==}

  process@0.11.10:
    resolution: {integrity: sha512-cdGef/drWFoydD1JsMzuFf8100nZl+GT+yacc2bEced5f9Rjk4z+WtFUTBu9PhOi9j/jfmBPu0mMEY4wIdAF8A==}
    engines: {node: '>= 0.6.0'}

  proto-list@1.2.4:
    resolution: {integrity: sha512-vtK/94akxsTMhe0/cbfpR+syPuszcuwhqVjJq26CuNDgFGj682oRBXOP5MJpv2r7JtE8MsiepGIqvvOTBwn2vA==}

  proxy-addr@2.0.8:
    resolution: {integrity: sha512-5nnx0yGyVUcY6t9RnWcARWtwT9F1D8O9rt08htPvnd49W1IgZtmLkhu9WfMzQj1cFxjHIO6connUNVW5k7AVyQ==}
    engines: {node: '>= 0.10'}

  publint@0.3.25:
    resolution: {integrity: sha512-WMMbn/d7JqRlfXQL/JUI4n5skC8cJ5WVr8/wT5mmiYWkUdENkZr1I5rgs2+dQPVRgoJd+JRYtB46MTsuDylw9g==}
    engines: {node: '>=18'}
    hasBin: true

  pump@2.0.1:
    resolution: {integrity: sha512-ruPMNRkN3MHP1cWJc9OWr+T/xDP0jhXYCLfJcBuX54hhfIBnaQmAUMfDcG4DM5UMWByBbJY69QSphm3jtDKIkA==}

  pump@3.0.4:
    resolution: {integrity: sha512-VS7sjc6KR7e1ukRFhQSY5LM2uBWAUPiOPa/A3mkKmiMwSmRFUITt0xuj+/lesgnCv+dPIEYlkzrcyXgquIHMcA==}

  pumpify@1.5.1:
    resolution: {integrity: sha512-oClZI37HvuUJJxSKKrC17bZ9Cu0ZYhEAGPsPUy9KlMUmv9dKX2o77RUmq7f3XjIxbwyGwYzbzQ1L2Ks8sIradQ==}

  pure-rand@8.4.2:
    resolution: {integrity: sha512-vvuOGgcuPJAirlHvuQw1TrOiw7ptaIXXmIbNuiNOY6lNGJJH49PQ1Kj4nd783nPdQhQdicgOjVI2yI/9BD6/Ng==}

  qs@6.14.4:
    resolution: {integrity: sha512-6evF4NIhjTcihAw9SIp2R4bJ1sf6laNgeJyfBVhwOy+cuX6xIGSWsPtDO+1sZGEPQOIiFp0rv3IUF0CM99IFjw==}
    engines: {node: '>=0.6'}

  qs@6.15.5:
    resolution: {integrity: sha512-dmxWJRhqX480YWMlVsmoEfCrYHEC2uf4jaZCH5V7sKUEJq/rUjD/0v2LIOrGRZqysRf6zgfaELNOFmPfiJYxUg==}
    engines: {node: '>=0.6'}

  qs@6.16.3:
    resolution: {integrity: sha512-sW09qAaIaVrB8p5tTWxx32sY5b0gZnF2tMBX/vwlv4iv5lvri8GnpYWKRKunDgrOF0YgjFZOPvUh8/QMmYhoww==}
    engines: {node: '>=0.6'}

  quansync@0.2.11:
    resolution: {integrity: sha512-AifT7QEbW9Nri4tAwR5M/uzpBuqfZf+zwaEM/QkzEjj7NBuFD2rBuy0K3dE+8wltbezDV7JMA0WfnCPYRSYbXA==}

  queue-microtask@1.2.3:
    resolution: {integrity: sha512-NuaNSa6flKT5JaSYQzJok04JzTL1CA6aGhv5rfLW3PgqA+M2ChpZQnAC8h8i4ZFkBS8X5RqkDBHA7r4hej3K9A==}

  quick-format-unescaped@4.0.4:
    resolution: {integrity: sha512-tYC1Q1hgyRuHgloV/YXs2w15unPVh8qfu/qCTfhTYamaw7fyhumKa2yGpdSo87vY32rIclj+4fWYQXUMs9EHvg==}

  quick-lru@5.1.1:
    resolution: {integrity: sha512-WuyALRjWPDGtt/wzJiadO5AXY+8hZ80hVpe6MyivgraREW751X3SbhRvG3eLKOYN+8VEvqLcf3wdnt44Z4S4SA==}
    engines: {node: '>=10'}

  range-parser@1.2.1:
    resolution: {integrity: sha512-Hrgsx+orqoygnmhFbKaHE6c296J+HTAQXoxEF6gNupROmmGJRoyzfG3ccAveqCBrwr/2yxQ5BVd/GTl5agOwSg==}
    engines: {node: '>= 0.6'}

  raw-body@2.5.3:
    resolution: {integrity: sha512-s4VSOf6yN0rvbRZGxs8Om5CWj6seneMwK3oDb4lWDH0UPhWcxwOWw5+qk24bxq87szX1ydrwylIOp2uG1ojUpA==}
    engines: {node: '>= 0.8'}

  re2js@2.10.0:
    resolution: {integrity: sha512-/P6FNnLbHjXJMRF1dPoZoVTyHvFcuVhbDpzml9DPMlbeErYlZ18GueAaG9GhYhAm/9AN7i7Y6crmDrLX0DeJ4Q==}
    engines: {node: '>=20.0.0'}

  read-yaml-file@1.1.0:
    resolution: {integrity: sha512-VIMnQi/Z4HT2Fxuwg5KrY174U1VdUIASQVWXXyqtNRtxSr9IYkn1rsI6Tb6HsrHCmB7gVpNwX6JxPTHcH6IoTA==}
    engines: {node: '>=6'}

  readable-stream@2.3.8:
    resolution: {integrity: sha512-8p0AUk4XODgIewSi0l8Epjs+EVnWiK7NoDIEGU0HhE7+ZyY8D1IMY7odu5lRrFXGg71L15KG8QrPmum45RTtdA==}

  readable-stream@3.6.2:
    resolution: {integrity: sha512-9u/sniCrY3D5WdsERHzHE4G2YCXqoG5FTHUiCC4SIbr6XcLZBY05ya9EKjYek9O5xOAwjGq+1JdGBAS7Q9ScoA==}
    engines: {node: '>= 6'}

  readable-stream@4.8.0:
    resolution: {integrity: sha512-2jhTTU3Eilp/2DMT71gbcoqC35eQHasMJH0RHkYxwlxIv3+FR6Y5xAFZIwEGLxKkjZYEFlsiMNIdwUqjK2lLHQ==}
    engines: {node: ^12.22.0 || ^14.17.0 || >=16.0.0}

  real-require@0.2.0:
    resolution: {integrity: sha512-57frrGM/OCTLqLOAh0mhVA9VBMHd+9U7Zb2THMGdBUoZVOtGbJzjxsYGDJ3A9AYYCP4hn6y1TVbaOfzWtm5GFg==}
    engines: {node: '>= 12.13.0'}

  registry-auth-token@5.1.1:
    resolution: {integrity: sha512-P7B4+jq8DeD2nMsAcdfaqHbssgHtZ7Z5+++a5ask90fvmJ8p5je4mOa+wzu+DB4vQ5tdJV/xywY+UnVFeQLV5Q==}
    engines: {node: '>=14'}

  require-directory@2.1.1:
    resolution: {integrity: sha512-fGxEI7+wsG9xrvdjsrlmL22OMTTiHRwAMroiEeMgq8gzoLC/PQr7RsRDSTLUg/bZAZtF+TVIkHc6/4RIKrui+Q==}
    engines: {node: '>=0.10.0'}

  require-from-string@2.0.2:
    resolution: {integrity: sha512-Xf0nWe6RseziFMu+Ap9biiUbmplq6S9/p+7w7YXP/JBHhrUDDUhwa+vANyubuqfZWTveU//DYVGsDG7RKL/vEw==}
    engines: {node: '>=0.10.0'}

  resolve-alpn@1.2.1:
    resolution: {integrity: sha512-0a1F4l73/ZFZOakJnQ3FvkJ2+gSTQWz/r2KE5OdDY0TxPm5h4GkqkWWfM47T7HsbnOtcJVEF4epCVy6u7Q3K+g==}

  resolve-from@5.0.0:
    resolution: {integrity: sha512-qYg9KP24dD5qka9J47d0aVky0N+b4fTU89LN9iDnjB5waksiC49rvMB0PrUJQGoTmH50XPiqOvAjDfaijGxYZw==}
    engines: {node: '>=8'}

  responselike@2.0.1:
    resolution: {integrity: sha512-4gl03wn3hj1HP3yzgdI7d3lCkF95F21Pz4BPGvKHinyQzALR5CapwC8yIi0Rh58DEMQ/SguC03wFj2k0M/mHhw==}

  ret@0.5.1:
    resolution: {integrity: sha512-Z/nyvABwcRnRD2mMP7Kz6G1dFZZqX1mNErOnxF42OCQKE07b9k9hK9SQxHL3LFEZUdzQaLM4dId1E/E6Vm4WhA==}
    engines: {node: '>=10'}

  retry-request@7.0.2:
    resolution: {integrity: sha512-dUOvLMJ0/JJYEn8NrpOaGNE7X3vpI5XlZS/u0ANjqtcZVKnIxP7IgCFwrKTxENw29emmwug53awKtaMm4i9g5w==}
    engines: {node: '>=14'}

  retry@0.13.1:
    resolution: {integrity: sha512-XQBQ3I8W1Cge0Seh+6gjj03LbmRFWuoszgK9ooCpwYIrhhoO80pfq4cUkU5DkknwfOfFteRwlZ56PYOGYyFWdg==}
    engines: {node: '>= 4'}

  reusify@1.1.0:
    resolution: {integrity: sha512-g6QUff04oZpHs0eG5p83rFLhHeV00ug/Yf9nZM6fLeUrPguBTkTQOdpAWWspMh55TZfVQDPaN3NQJfbVRAxdIw==}
    engines: {iojs: '>=1.0.0', node: '>=0.10.0'}

  rfc4648@1.5.4:
    resolution: {integrity: sha512-rRg/6Lb+IGfJqO05HZkN50UtY7K/JhxJag1kP23+zyMfrvoB0B7RWv06MbOzoc79RgCdNTiUaNsTT1AJZ7Z+cg==}

  rfdc@1.4.1:
    resolution: {integrity: sha512-q1b3N5QkRUWUl7iyylaaj3kOpIT0N2i9MqIEQXP73GVsN9cw3fdx8X63cEmWhJGi2PPCF23Ijp7ktmd39rawIA==}

  rolldown@1.5.1:
    resolution: {integrity: sha512-KWyt0TfYKmhdnGQk1+fXT2KWrH6bwdBL3hbUk4or2hA5NO3pVaKSY4905CwzntZi1pXIp9tcKNazviqlm0JAwQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    hasBin: true

  run-parallel@1.2.0:
    resolution: {integrity: sha512-5l4VyZR86LZ/lDxZTR6jqL8AFE2S0IFLMP26AbjsLVADxHdhB/c0GUsH+y39UfCi3dzz8OlQuPmnaJOMoDHQBA==}

  sade@1.8.1:
    resolution: {integrity: sha512-xal3CZX1Xlo/k4ApwCFrHVACi9fBqJ7V+mwhBsuf/1IOKbBy098Fex+Wa/5QMubw09pSZ/u8EY8PWgevJsXp1A==}
    engines: {node: '>=6'}

  safe-buffer@5.1.2:
    resolution: {integrity: sha512-Gd2UZBJDkXlY7GbJxfsE8/nvKkUEU1G38c1siN6QP6a9PT9MmHB8GnpscSmMJSoF8LOIrt8ud/wPtojys4G6+g==}

  safe-buffer@5.2.1:
    resolution: {integrity: sha512-rp3So07KcdmmKbGvgaNxQSJr7bGVSVk5S9Eq1F+ppbRo70+YeaDxkw5Dd8NPN+GD6bjnYm2VuPuCXmpuYvmCXQ==}

  safe-regex2@5.1.2:
    resolution: {integrity: sha512-tAtCGFPPP02VroDVzp4daGi6bC7jWG+41D47GKf18FeH/ubvKQHT9VmhAkvtjNOmJwqtApzWeUpEhkyEYULvmw==}
    hasBin: true

  safe-stable-stringify@2.5.0:
    resolution: {integrity: sha512-b3rppTKm9T+PsVCBEOUR46GWI7fdOs00VKZ1+9c1EWDaDMvjQc6tUwuFyIprgGgTcWoVHSKrU8H31ZHA2e0RHA==}
    engines: {node: '>=10'}

  safer-buffer@2.1.2:
    resolution: {integrity: sha512-YZo3K82SD7Riyi0E1EQPojLz7kpepnSQI9IyPbHHg1XXXevb5dJI7tpyN2ADxGcQbHG7vcyRHk0cbwqcQriUtg==}

  sanitize-filename@1.6.4:
    resolution: {integrity: sha512-9ZyI08PsvdQl2r/bBIGubpVdR3RR9sY6RDiWFPreA21C/EFlQhmgo20UZlNjZMMZNubusLhAQozkA0Od5J21Eg==}

  secure-json-parse@4.1.1:
    resolution: {integrity: sha512-lnd81MQEZKjhW/Gd2TQqdd4XP6QYNdDW/EP+I7nTrFHP9y2LmaGPIHk9xsnzcOiEr1c39c/e84xFgGviQKBTRw==}

  semver@7.7.4:
    resolution: {integrity: sha512-vFKC2IEtQnVhpT78h1Yp8wzwrf8CM+MzKMHGJZfBtzhZNycRFnXsHk6E5TxIkkMsgNS7mdX3AGB7x2QM2di4lA==}
    engines: {node: '>=10'}
    hasBin: true

  semver@7.8.5:
    resolution: {integrity: sha512-Y7/KDsb8LjooZpwaqGyulO6DQlksgCncchHGk+sZIY4SBvUocMBEFH5Ur1fI4dV+Jvl0w6cjvucaIi40puRioA==}
    engines: {node: '>=10'}
    hasBin: true

  semver@7.8.6:
    resolution: {integrity: sha512-9lpSSU4Mly3mrtruwLs1eLK6+gzbzqeBFwRNjIjE+9LuDpWdYctrQlQ3ej1Ilgi7gknpsTRnPoLP8DpCHqHIJw==}
    engines: {node: '>=10'}
    hasBin: true

  send@0.19.2:
    resolution: {integrity: sha512-VMbMxbDeehAxpOtWJXlcUS5E8iXh6QmN+BkRX1GARS3wRaXEEgzCcB10gTQazO42tpNIya8xIyNx8fll1OFPrg==}
    engines: {node: '>= 0.8.0'}

  send@1.2.1:
    resolution: {integrity: sha512-1gnZf7DFcoIcajTjTwjwuDjzuz4PPcY2StKPlsGAQ1+YH20IRVrBaXSWmdjowTJ6u8Rc01PoYOGHXfP1mYcZNQ==}
    engines: {node: '>= 18'}

  serve-static@1.16.3:
    resolution: {integrity: sha512-x0RTqQel6g5SY7Lg6ZreMmsOzncHFU7nhnRWkKgWuMTu5NN0DR5oruckMqRvacAN9d5w6ARnRBXl9xhDCgfMeA==}
    engines: {node: '>= 0.8.0'}

  set-cookie-parser@4.1.1:
    resolution: {integrity: sha512-Dv451Ojnrp3T2akfqOlX2bAwMJRR76ZHGzg/M14/7N9s1/46yc+afuWkBf0X6Tm1mBxk9WnnojBmizuNHNS82g==}

  setprototypeof@1.2.0:
    resolution: {integrity: sha512-E5LDX7Wrp85Kil5bhZv46j8jOeboKq5JMmYM3gVGdGH8xFpPWXUMsNrlODCrkoxMEeNi/XZIwuRvY4XNwYMJpw==}

  shebang-command@2.0.0:
    resolution: {integrity: sha512-kHxr2zZpYtdmrN1qDjrrX/Z1rR1kG8Dx+gkpK1G4eXmvXswmcE1hTWBWYUzlraYw1/yZp6YuDY77YtvbN0dmDA==}
    engines: {node: '>=8'}

  shebang-regex@3.0.0:
    resolution: {integrity: sha512-7++dFhtcx3353uBaq8DDR4NuxBetBzC7ZQOhmTQInHEd6bSrXdiEyzCvG07Z44UYdLShWUyXt5M/yhz8ekcb1A==}
    engines: {node: '>=8'}

  side-channel-list@1.0.1:
    resolution: {integrity: sha512-mjn/0bi/oUURjc5Xl7IaWi/OJJJumuoJFQJfDDyO46+hBWsfaVM65TBHq2eoZBhzl9EchxOijpkbRC8SVBQU0w==}
    engines: {node: '>= 0.4'}

  side-channel-map@1.0.1:
    resolution: {integrity: sha512-VCjCNfgMsby3tTdo02nbjtM/ewra6jPHmpThenkTYh8pG9ucZ/1P8So4u4FGBek/BjpOVsDCMoLA/iuBKIFXRA==}
    engines: {node: '>= 0.4'}

  side-channel-weakmap@1.0.2:
    resolution: {integrity: sha512-WPS/HvHQTYnHisLo9McqBHOJk2FkHO/tlpvldyrnem4aeQp4hai3gythswg6p01oSoTl58rcpiFAjF2br2Ak2A==}
    engines: {node: '>= 0.4'}

  side-channel@1.1.1:
    resolution: {integrity: sha512-6x6dK6zJdpTzF4sQeNYxwtvBzf6Eg4GtlesS94HOvTudUeyK2WXAaIfmDgsyslYrRBeFIlsi54AYsFGUuhmvrQ==}
    engines: {node: '>= 0.4'}

  siginfo@2.0.0:
    resolution: {integrity: sha512-ybx0WO1/8bSBLEWXZvEd7gMW3Sn3JFlW3TvX1nREbDLRNQNaeNN8WK0meBwPdAaOI7TtRRRJn/Es1zhrrCHu7g==}

  signal-exit@3.0.7:
    resolution: {integrity: sha512-wnD2ZE+l+SPC/uoS0vXeE9L1+0wuaMqKlfz9AMUo38JsyLSBWSFcHR1Rri62LZc12vLr1gb3jl7iwQhgwpAbGQ==}

  signal-exit@4.1.0:
    resolution: {integrity: sha512-bzyZ1e88w9O1iNJbKnOlvYTrWPDl46O1bG0D3XInv+9tkPrxrN8jUUTiFlDkkmKWgn1M6CfIA13SuGqOa9Korw==}
    engines: {node: '>=14'}

  skin-tone@2.0.0:
    resolution: {integrity: sha512-kUMbT1oBJCpgrnKoSr0o6wPtvRWT9W9UKvGLwfJYO2WuahZRHOpEyL1ckyMGgMWh0UdpmaoFqKKD29WTomNEGA==}
    engines: {node: '>=8'}

  slash@3.0.0:
    resolution: {integrity: sha512-g9Q1haeby36OSStwb4ntCGGGaKsaVSjQ68fBxoQcutl5fS1vuY18H3wSt3jFyFtrkx+Kz0V1G85A4MyAdDMi2Q==}
    engines: {node: '>=8'}

  smart-buffer@4.2.0:
    resolution: {integrity: sha512-94hK0Hh8rPqQl2xXc3HsaBoOXKV20MToPkcXvwbISWLEs+64sBq5kFgn2kJDHb1Pry9yrP0dxrCI9RRci7RXKg==}
    engines: {node: '>= 6.0.0', npm: '>= 3.0.0'}

  socks-proxy-agent@8.0.5:
    resolution: {integrity: sha512-HehCEsotFqbPW9sJ8WVYB6UbmIMv7kUUORIF2Nncq4VQvBfNBLibW9YZR5dlYCSUhwcD628pRllm7n+E+YTzJw==}
    engines: {node: '>= 14'}

  socks@2.8.11:
    resolution: {integrity: sha512-2H/uQ7+SNP0hK16RorTak0mWrFoqo4AnAVGSUl2dT07obgWdWt9grml+VDl1LklgUOPWM4Abo0u86Cvp8vFjYw==}
    engines: {node: '>= 10.0.0', npm: '>= 3.0.0'}

  sonic-boom@3.8.1:
    resolution: {integrity: sha512-y4Z8LCDBuum+PBP3lSV7RHrXscqksve/bi0as7mhwVnBW+/wUqKT/2Kb7um8yqcFy0duYbbPxzt89Zy2nOCaxg==}

  sonic-boom@4.2.1:
    resolution: {integrity: sha512-w6AxtubXa2wTXAUsZMMWERrsIRAdrK0Sc+FUytWvYAhBJLyuI4llrMIC1DtlNSdI99EI86KZum2MMq3EAZlF9Q==}

  sonic-boom@5.0.2:
    resolution: {integrity: sha512-/JEruzo6yhNVhsLblTRchgTQHIt7SsdJP0YyrfWaNKjIOQDfrdZv9gwYraYCAsmKV39/LAdV31FLL5NCDpoL/A==}

  source-map-js@1.3.0:
    resolution: {integrity: sha512-pdUVfIWcK0kCgK831ibqkZDcL7I9zljjOu0TQFnA+fiQ6y1CYqYB7RkTOHHO45FGMg5P/Mvk/+4ToQ7gAYAL5Q==}
    engines: {node: '>=6.0.0'}

  source-map@0.6.1:
    resolution: {integrity: sha512-UjgapumWlbMhkBgzT7Ykc5YXUT46F0iKu8SGXq0bcwP5dz/h0Plj6enJqjz1Zbq2l5WaqYnrVbwWOWMyF3F47g==}
    engines: {node: '>=0.10.0'}

  spawndamnit@3.0.1:
    resolution: {integrity: sha512-MmnduQUuHCoFckZoWnXsTg7JaiLBJrKFj9UI2MbRPGaJeVpsLcVBu6P/IGZovziM/YBsellCmsprgNA+w0CzVg==}

  split2@4.2.0:
    resolution: {integrity: sha512-UcjcJOWknrNkF6PLX83qcHM6KHgVKNkV62Y8a5uYDVv9ydGQVwAHMKqHdJje1VTWpljG0WYpCDhrCdAOYH4TWg==}
    engines: {node: '>= 10.x'}

  sprintf-js@1.0.3:
    resolution: {integrity: sha512-D9cPgkvLlV3t3IzL0D0YLvGA9Ahk4PcvVwUbN0dSGr1aP0Nrt4AEnTUbuGvquEC0mA64Gqt1fzirlRs5ibXx8g==}

  sshpk@1.18.0:
    resolution: {integrity: sha512-2p2KJZTSqQ/I3+HX42EpYOa2l3f8Erv8MWKsy2I9uf4wA7yFIkXRffYdsx86y6z4vHtV8u7g+pPlr8/4ouAxsQ==}
    engines: {node: '>=0.10.0'}
    hasBin: true

  stackback@0.0.2:
    resolution: {integrity: sha512-1XMJE5fQo1jGH6Y/7ebnwPOBEkIEnT4QF32d5R1+VXdXveM0IBMJt8zfaxX1P3QhVwrYe+576+jkANtSS2mBbw==}

  statuses@2.0.2:
    resolution: {integrity: sha512-DvEy55V3DB7uknRo+4iOGT5fP1slR8wQohVdknigZPMpMstaKJQWhwiYBACJE3Ul2pTnATihhBYnRhZQHGBiRw==}
    engines: {node: '>= 0.8'}

  std-env@4.3.0:
    resolution: {integrity: sha512-OtU/EgQ1kIm5KwqQpBC6ZEMXrZRui11w8zgfTWp8cdO9B8OaPsbA8bTHO2P+HNo1VlUTGMVBwPhydu6poeXiag==}

  steed@1.1.3:
    resolution: {integrity: sha512-EUkci0FAUiE4IvGTSKcDJIQ/eRUP2JJb56+fvZ4sdnguLTqIdKjSxUe138poW8mkvKWXW2sFPrgTsxqoISnmoA==}

  steno@0.4.4:
    resolution: {integrity: sha512-EEHMVYHNXFHfGtgjNITnka0aHhiAlo93F7z2/Pwd+g0teG9CnM3JIINM7hVVB5/rhw9voufD7Wukwgtw2uqh6w==}

  stream-browserify@3.0.0:
    resolution: {integrity: sha512-H73RAHsVBapbim0tU2JwwOiXUj+fikfiaoYAKHF3VJfA0pe2BCzkhAHBlLG6REzE+2WNZcxOXjK7lkso+9euLA==}

  stream-buffers@3.0.3:
    resolution: {integrity: sha512-pqMqwQCso0PBJt2PQmDO0cFj0lyqmiwOMiMSkVtRokl7e+ZTRYgDHKnuZNbqjiJXgsg4nuqtD/zxuo9KqTp0Yw==}
    engines: {node: '>= 0.10.0'}

  stream-events@1.0.5:
    resolution: {integrity: sha512-E1GUzBSgvct8Jsb3v2X15pjzN1tYebtbLaMg+eBOUOAxgbLoSbT2NS91ckc5lJD1KfLjId+jXJRgo0qnV5Nerg==}

  stream-shift@1.0.3:
    resolution: {integrity: sha512-76ORR0DO1o1hlKwTbi/DM3EXWGf3ZJYO8cXX5RJwnul2DEg2oyoZyjLNoQM8WsvZiFKCRfC1O0J7iCvie3RZmQ==}

  streamx@2.28.1:
    resolution: {integrity: sha512-zEzXb0s5Cds7tqMH6rhZ05lcJydCWiQPEwiNngVqzsxCc962vLY4Uw+mW7od8kDH258k2Uz/JrOkdIAAhSh9VA==}

  string-width@4.2.3:
    resolution: {integrity: sha512-wKyQRQpjJ0sIp62ErSZdGsjMJWsap5oRNihHhu6G7JVO/9jIB6UyevL+tXuOqrng8j/cxKTWyWUwvSTriiZz/g==}
    engines: {node: '>=8'}

  string_decoder@1.1.1:
    resolution: {integrity: sha512-n/ShnvDi6FHbbVfviro+WojiFzv+s8MPMHBczVePfUpDJLwoLT0ht1l4YwBCbi8pJAveEEdnkHyPyTP/mzRfwg==}

  string_decoder@1.4.0:
    resolution: {integrity: sha512-r8azg21Y67ckRmeG0hHol5CeDXMs4ZFkFT6eXMO39hX7khvJcopBcYTCeWZ0rQXkMoPh8lVdbjmsOMGL8krxRQ==}

  strip-ansi@6.0.1:
    resolution: {integrity: sha512-Y38VPSHcqkFrCpFnQ9vuSXmquuv5oXOKpGeT6aGrr3o3Gc9AlVa6JBfUSOCnbxGGZF+/0ooI7KrPuUSztUdU5A==}
    engines: {node: '>=8'}

  strip-bom@3.0.0:
    resolution: {integrity: sha512-vavAMRXOgBVNF6nyEEmL3DBK19iRpDcoIwW+swQ+CbGiu7lju6t+JklA1MHweoWtadgt4ISVUsXLyDq34ddcwA==}
    engines: {node: '>=4'}

  strip-json-comments@5.1.0:
    resolution: {integrity: sha512-ErcwpJBYr8EfX/Br7JauOIGXoRE92w0hVtuS9j92UFgbATxA+WRSIZksSUDzEeItfWB/0QCEprTZT55RSINUHQ==}
    engines: {node: '>=22'}

  strnum@2.5.1:
    resolution: {integrity: sha512-UM4nTLWzQiDBseVxUGxN0wJzIk0UU89Qi7pKXz9qISo+lhviJikTuikBsK/oFRlpvYHvSdz0TVoLyQ+sEpYwxA==}

  stubs@3.0.0:
    resolution: {integrity: sha512-PdHt7hHUJKxvTCgbKX9C1V/ftOcjJQgz8BZwNfV5c4B6dcGqlpelTbJ999jBGZ2jYiPAwcX5dP6oBwVlBlUbxw==}

  supports-color@7.2.0:
    resolution: {integrity: sha512-qpCAvRl9stuOHveKsn7HncJRvv501qIacKzQlO/+Lwxc9+0q2wLyv4Dfvt80/DPn2pqOBsJdDiogXGR9+OvwRw==}
    engines: {node: '>=8'}

  supports-hyperlinks@3.2.0:
    resolution: {integrity: sha512-zFObLMyZeEwzAoKCyu1B91U79K2t7ApXuQfo8OuxwXLDgcKxuwM+YvcbIhm6QWqz7mHUH1TVytR1PwVVjEuMig==}
    engines: {node: '>=14.18'}

  tar-fs@3.1.5:
    resolution: {integrity: sha512-EoQlWbm5TU2glM7XgYARTBHKSdT7uDhvTgFxA/W5zMwUWntlCmQ8PiciH0zfwKrdw/jhWbnxf8HliJPNBtR3wg==}

  tar-stream@3.1.7:
    resolution: {integrity: sha512-qJj60CXt7IU1Ffyc3NJMjh6EkuCFej46zUqJ4J7pqYlThyd9bO0XBTmcOIhSzZJVWfsLks0+nle/j538YAW9RQ==}

  tar-stream@3.3.0:
    resolution: {integrity: sha512-rQZZfW2Q4YDCFJyP8KFDG+gfMzcOHaMYq0gb9jzH2gsK0P5qXVpu+UoKE1qaZcs3/R6QVkJr2228nlZoM1V5PA==}

  tar@7.5.24:
    resolution: {integrity: sha512-to/OxuCk5DeVONcjjODT7aeoRq5NIPPlfPc0tNML+wLlnf6u5BcJz97Uukv3pT3jzorkFhUevylkAiBr+ZmV2w==}
    engines: {node: '>=18'}

  teeny-request@9.0.0:
    resolution: {integrity: sha512-resvxdc6Mgb7YEThw6G6bExlXKkv6+YbuzGg9xuXxSgxJF7Ozs+o8Y9+2R3sArdWdW8nOokoQb1yrpFB0pQK2g==}
    engines: {node: '>=14'}

  teex@1.0.1:
    resolution: {integrity: sha512-eYE6iEI62Ni1H8oIa7KlDU6uQBtqr4Eajni3wX7rpfXD8ysFx8z0+dri+KWEPWpBsxXfxu58x/0jvTVT1ekOSg==}

  term-size@2.2.1:
    resolution: {integrity: sha512-wK0Ri4fOGjv/XPy8SBHZChl8CM7uMc5VML7SqiQ0zG7+J5Vr+RMQDoHa2CNT6KHUnTGIXH34UDMkPzAUyapBZg==}
    engines: {node: '>=8'}

  text-decoder@1.2.7:
    resolution: {integrity: sha512-vlLytXkeP4xvEq2otHeJfSQIRyWxo/oZGEbXrtEEF9Hnmrdly59sUbzZ/QgyWuLYHctCHxFF4tRQZNQ9k60ExQ==}

  thenify-all@1.6.0:
    resolution: {integrity: sha512-RNxQH/qI8/t3thXJDwcstUO4zeqo64+Uy/+sNVRBx4Xn2OX+OZ9oP+iJnNFqplFra2ZUVeKCSa2oVWi3T4uVmA==}
    engines: {node: '>=0.8'}

  thenify@3.3.1:
    resolution: {integrity: sha512-RVZSIV5IG10Hk3enotrhvz0T9em6cyHBLkH/YAZuKqd8hRkKhSfCGIcP2KUY0EPxndzANBmNllzWPwak+bheSw==}

  thread-stream@3.2.0:
    resolution: {integrity: sha512-zLBvqpwr4Esa0kRjcrzGU6zL25lePWaCLMx0RQFrmteozIfeNdaMLpG5U7PeHzvlFkAWaRKA9/KVW4F60iB+qw==}

  through2@2.0.5:
    resolution: {integrity: sha512-/mrRod8xqpA+IHSLyGCQ2s8SPHiCDEeQJSep1jqLYeEUClOFG2Qsh+4FU6G9VeqpZnGW/Su8LQGc4YKni5rYSQ==}

  through@2.3.8:
    resolution: {integrity: sha512-w89qg7PI8wAdvX60bMDP+bFoD5Dvhm9oLheFp5O4a2QF0cSBGsBX4qZmadPMvVqlLJBBci+WqGGOAPvcDeNSVg==}

  tinybench@2.9.0:
    resolution: {integrity: sha512-0+DUvqWMValLmha6lr4kD8iAMK1HzV0/aKnCtWb9v9641TnP/MFb7Pc2bxoxQjTXAErryXVgUOfv2YqNllqGeg==}

  tinyexec@1.6.0:
    resolution: {integrity: sha512-0NVlXz0MHQ2c6UkCEgasj3w0M8hMj3KBF1Gy35yH0yJtOowfcoRj3pei9jZYJz5a4Z4MMLL/S7/5d2Tg0fX4Cw==}
    engines: {node: '>=18'}

  tinyglobby@0.2.17:
    resolution: {integrity: sha512-wXR/dYpcqKmfWpEdZjiKJOwCNFndD0DMnrW/cYjVGttEkBfVgcLFHoNrlj47mjOVic9yyNu65alsgF4NQyTa2g==}
    engines: {node: '>=12.0.0'}

  tinyrainbow@3.2.1:
    resolution: {integrity: sha512-r3yUlyWK2Y942xGPwo7OOb0Qsb6/XtFfcyZxbCbvHjhg5BsyjbWwaWIrubnOprzT22aJQo5JgC4ChRlg6AscgA==}
    engines: {node: '>=14.0.0'}

  tldts-core@6.1.86:
    resolution: {integrity: sha512-Je6p7pkk+KMzMv2XXKmAE3McmolOQFdxkKw0R8EYNr7sELW46JqnNeTX8ybPiQgvg1ymCoF8LXs5fzFaZvJPTA==}

  tldts@6.1.86:
    resolution: {integrity: sha512-WMi/OQ2axVTf/ykqCQgXiIct+mSQDFdH2fkwhPwgEwvJ1kSzZRiinb0zF2Xb8u4+OqPChmyI6MEu4EezNJz+FQ==}
    hasBin: true

  to-regex-range@5.0.1:
    resolution: {integrity: sha512-65P7iz6X5yEr1cwcgvQxbbIw7Uk3gOy5dIdtZ4rDveLqhrdJP+Li/Hx6tyK0NEb+2GCyneCMJiGqrADCSNk8sQ==}
    engines: {node: '>=8.0'}

  toad-cache@3.7.4:
    resolution: {integrity: sha512-m1TdR/rvT7kgGJZhspNtXdsdYk0fddFpJJFlG5s+UkPFo6lkLoZ3YLOaovPYjq1R75NP5JfeTlSHaOsE09peCg==}
    engines: {node: '>=20'}

  toidentifier@1.0.1:
    resolution: {integrity: sha512-o5sSPKEkg/DIQNmH43V0/uerLrpzVedkUh8tGNvaeXpfpuwjKenlSox/2O/BTlZUtEe+JG7s5YhEz608PlAHRA==}
    engines: {node: '>=0.6'}

  tough-cookie@5.1.2:
    resolution: {integrity: sha512-FVDYdxtnj0G6Qm/DhNPSb8Ju59ULcup3tuJxkFb5K8Bv2pUXILbf0xZWU8PX8Ov19OXljbUyveOFwRMwkXzO+A==}
    engines: {node: '>=16'}

  tr46@0.0.3:
    resolution: {integrity: sha512-N3WMsuqV66lT30CrXNbEjx4GEwlow3v6rr4mCcv6prnfwhS01rkgyFdjPNBYd9br7LpXV1+Emh01fHnq2Gdgrw==}

  truncate-utf8-bytes@1.0.2:
    resolution: {integrity: sha512-95Pu1QXQvruGEhv62XCMO3Mm90GscOCClvrIUwCM0PYOXK3kaF3l3sIHxx71ThJfcbM2O5Au6SO3AWCSEfW4mQ==}

  tslib@2.9.1:
    resolution: {integrity: sha512-a4Ux9VKuIMHsOS7ENbEq6hK2ZGYIT27Rtl0E4eD9KqwxhKiQeMZE/9xb3IdYwWaSOyIBQLExhQgXDTYoiCxnWA==}

  tsx@4.23.16:
    resolution: {integrity: sha512-AdAQF29QXfohymtFo7DAJVTfkiWrfPNVxlfs0vrS9Sly/FZfPBJRG308k51LNHY6lxPCdjIlxKwCGVY2kyqmKA==}
    engines: {node: '>=18.0.0'}
    hasBin: true

  tunnel-agent@0.6.0:
    resolution: {integrity: sha512-McnNiV1l8RYeY8tBgEpuodCC1mLUdbSN+CYBL7kJsJNInOP8UjDDEwdk6Mw60vdLLrr5NHKZhMAOSrR2NZuQ+w==}

  turbo@2.11.14:
    resolution: {integrity: sha512-Gbr1JioMrSQDTDOsDiyTslb5SHtmsoG51U9N10umeX/in6wvQL0Ph978WyMR1e4nc6L9j/xPFLdq/wMJRuEHbw==}
    hasBin: true

  turborepo-remote-cache@2.12.0:
    resolution: {integrity: sha512-X34C/eyL+cIDQRDBAln0zEa5QsqpCbbbxS7qtiIhgmNGKlQQPFPo6snbOyq7xhRfVKFeyVEIAypTrR7XDZV6pw==}
    engines: {node: '>=20.0.0'}
    hasBin: true

  tweetnacl@0.14.5:
    resolution: {integrity: sha512-KXXFFdAbFXY4geFIwoyNK+f5Z1b7swfXABfL7HXCmoIWMKU3dmS26672A4EeQtDzLKy7SXmfBu51JolvEKwtGA==}

  typanion@3.14.0:
    resolution: {integrity: sha512-ZW/lVMRabETuYCd9O9ZvMhAh8GslSqaUjxmK/JLPCh6l73CvLBiuXswj/+7LdnWOgYsQ130FqLzFz5aGT4I3Ug==}

  type-is@1.6.18:
    resolution: {integrity: sha512-TkRKr9sUTxEH8MdfuCSP7VizJyzRNMjj2J2do2Jr3Kym598JVdEksuzPQCnlFPW4ky9Q+iA+ma9BGm06XQBy8g==}
    engines: {node: '>= 0.6'}

  typescript@5.4.5:
    resolution: {integrity: sha512-vcI4UpRgg81oIRUFwR0WSIHKt11nJ7SAVlYNIu+QpqeyXP+gpQJy/Z4+F0aGxSE4MqwjyXvW/TzgkLAx2AGHwQ==}
    engines: {node: '>=14.17'}
    hasBin: true

  typescript@5.6.1-rc:
    resolution: {integrity: sha512-E3b2+1zEFu84jB0YQi9BORDjz9+jGbwwy1Zi3G0LUNw7a7cePUrHMRNy8aPh53nXpkFGVHSxIZo5vKTfYaFiBQ==}
    engines: {node: '>=14.17'}
    hasBin: true

  typescript@7.1.2:
    resolution: {integrity: sha512-cdQgy9zeZD9/O33DgeCRmRCC2Krndfwy28I/iE3smiIe94nXIxVHOHTWDa/uVFOXVjsUlc6IWAgtn7cGAVIEog==}
    engines: {node: '>=16.20.0'}
    hasBin: true

  uglify-js@3.19.3:
    resolution: {integrity: sha512-v3Xu+yuwBXisp6QYTcH4UbH+xYJXqnq2m/LtQVWKWzYc1iehYnLixoQDN9FH6/j9/oybfd6W9Ghwkl8+UMKTKQ==}
    engines: {node: '>=0.8.0'}
    hasBin: true

  undici-types@6.21.0:
    resolution: {integrity: sha512-iwDZqg0QAGrg9Rav5H4n0M64c3mkR59cJ6wQp+7C4nI0gsmExaedaYLNO44eT4AtBBwjbTiGPMlt2Md0T9H9JQ==}

  undici-types@7.24.6:
    resolution: {integrity: sha512-WRNW+sJgj5OBN4/0JpHFqtqzhpbnV0GuB+OozA9gCL7a993SmU+1JBZCzLNxYsbMfIeDL+lTsphD5jN5N+n0zg==}

  undici@7.30.5:
    resolution: {integrity: sha512-i3Q7zyqV+qOwVSWUtILr0mXTQt0oUevFobbyCKiQ2MZKgYufbel4+RtdTcfvFt89g0kIaLkTzuYsNZNrUNnwHA==}
    engines: {node: '>=20.18.1'}

  unicode-emoji-modifier-base@1.0.0:
    resolution: {integrity: sha512-yLSH4py7oFH3oG/9K+XWrz1pSi3dfUrWEnInbxMfArOfc1+33BlGPQtLsOYwvdMy11AwUBetYuaRxSPqgkq+8g==}
    engines: {node: '>=4'}

  universalify@0.1.2:
    resolution: {integrity: sha512-rBJeI5CXAlmy1pV+617WB9J63U6XcazHHF2f2dbJix4XzpUF0RS3Zbj0FGIOCAva5P/d/GBOYaACQ1w+0azUkg==}
    engines: {node: '>= 4.0.0'}

  unix-crypt-td-js@1.1.4:
    resolution: {integrity: sha512-8rMeVYWSIyccIJscb9NdCfZKSRBKYTeVnwmiRYT2ulE3qd1RaDQ0xQDP+rI3ccIWbhu/zuo5cgN8z73belNZgw==}

  unpipe@1.0.0:
    resolution: {integrity: sha512-pjy2bYhSsufwWlKwPc+l3cN7+wuJlK6uz0YdJEOlQDbl6jo/YlPi4mb8agUkVC8BF7V8NuzeyPNqRksA3hztKQ==}
    engines: {node: '>= 0.8'}

  utf8-byte-length@1.0.5:
    resolution: {integrity: sha512-Xn0w3MtiQ6zoz2vFyUVruaCL53O/DwUvkEeOvj+uulMm0BkUGYWmBYVyElqZaSLhY6ZD0ulfU3aBra2aVT4xfA==}

  util-deprecate@1.0.2:
    resolution: {integrity: sha512-EPD5q1uXyFxJpCrLnCc1nHnq3gOa6DZBocAIiI2TaSCA7VCJ1UJDMagCzIkXNsUYfD1daK//LTEQ8xiIbrHtcw==}

  utils-merge@1.0.1:
    resolution: {integrity: sha512-pMZTvIkT1d+TFGvDOqodOclx0QWkkgi6Tdoa8gC8ffGAAqz9pzPTZWAybbsHHoED/ztMtkv/VoYTYyShUn81hA==}
    engines: {node: '>= 0.4.0'}

  uuid-parse@1.1.0:
    resolution: {integrity: sha512-OdmXxA8rDsQ7YpNVbKSJkNzTw2I+S5WsbMDnCtIWSQaosNAcWtFuI/YK1TjzUI6nbkgiqEyh8gWngfcv8Asd9A==}

  uuid@8.3.2:
    resolution: {integrity: sha512-+NYs2QeMWy+GWFOEm9xnn6HCDp0l7QBD7ml8zLUmJ+93Q5NF0NocErnwkTkXVFNiX3/fpC6afS8Dhb/gz7R7eg==}
    hasBin: true

  uuid@9.0.1:
    resolution: {integrity: sha512-b+1eJOlsR9K8HJpow9Ok3fiWOWSIcIzXodvv0rQjVoOVNpWMpxf1wZNpt4y9h10odCNrqnYp1OBzRktckBe3sA==}
    hasBin: true

  validate-npm-package-name@5.0.1:
    resolution: {integrity: sha512-OljLrQ9SQdOUqTaQxqL5dEfZWrXExyyWsozYlAWFawPVNuD83igl7uJD2RTkNMbniIYgt8l81eCJGIdQF7avLQ==}
    engines: {node: ^14.17.0 || ^16.13.0 || >=18.0.0}

  validator@13.15.26:
    resolution: {integrity: sha512-spH26xU080ydGggxRyR1Yhcbgx+j3y5jbNXk/8L+iRvdIEQ4uTRH2Sgf2dokud6Q4oAtsbNvJ1Ft+9xmm6IZcA==}
    engines: {node: '>= 0.10'}

  vary@1.1.2:
    resolution: {integrity: sha512-BNGbWLfd0eUPabhkXUVm0j8uuvREyTh5ovRa/dyow/BqAbZJyC+5fU+IzQOzmAKzYqYRAISoRhdQr3eIZ/PXqg==}
    engines: {node: '>= 0.8'}

  verdaccio-audit@13.0.3:
    resolution: {integrity: sha512-n5VYOooGpXr3ZE2DjNx6lJPkCFd2sORDVMmbs0o7Mqx6g0kOHTkfkY5DygZAwOvGtFy0CecufRrl49RzAD9Jkg==}
    engines: {node: '>=18'}

  verdaccio-htpasswd@13.0.3:
    resolution: {integrity: sha512-xh0VO4zRfcbIR2bpH2SwW4kLHzCEKFYg9lykpuEENJ9OIcoc12mGXH5DTuOuJ9po8Y0mGTzFh3JUZIwXJlmOSw==}
    engines: {node: '>=18'}

  verdaccio@6.8.0:
    resolution: {integrity: sha512-fGKQZnFQVuLiRYbTDnyOaQDtAs+SgnoK2gQSztM3MIMXMa5MfiRQ+Ub/+8OMFygoroZU21d05d+JJJr4f2TnEQ==}
    engines: {node: '>=20'}
    hasBin: true

  verror@1.10.0:
    resolution: {integrity: sha512-ZZKSmDAEFOijERBLkmYfJ+vmk3w+7hOLYDNkRCuRuMJGEmqYNCNLyBBFwWKVMhfwaEF3WOd0Zlw86U/WC/+nYw==}

  vite@8.4.5:
    resolution: {integrity: sha512-D1pBGmAqvuYEVw9z3VK+O6fJfBwr5/C8DFo7oTls79y0gf3lLyXI1zGn8T1mQMenZtdcSPtsB6ag0VsX3sLAhA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    hasBin: true
    peerDependencies:
      '@types/node': ^20.19.0 || >=22.12.0
      '@vitejs/devtools': ^0.7.1 || ^0.8.0 || ^0.9.0
      esbuild: ^0.27.0 || ^0.28.0
      jiti: '>=1.21.0'
      less: ^4.0.0
      sass: ^1.70.0
      sass-embedded: ^1.70.0
      stylus: '>=0.54.8'
      sugarss: ^5.0.0
      terser: ^5.16.0
      tsx: ^4.8.1
      yaml: ^2.4.2
    peerDependenciesMeta:
      '@types/node':
        optional: true
      '@vitejs/devtools':
        optional: true
      esbuild:
        optional: true
      jiti:
        optional: true
      less:
        optional: true
      sass:
        optional: true
      sass-embedded:
        optional: true
      stylus:
        optional: true
      sugarss:
        optional: true
      terser:
        optional: true
      tsx:
        optional: true
      yaml:
        optional: true

  vitest@4.1.12:
    resolution: {integrity: sha512-5eWdz2yb3ajxWF3C8C4TjkXl7FGm3n2E/VlazALrQHzK7nYMSGFnCZto0bbPNl77AwkOZVLk0YnBAejUu0NiWA==}
    engines: {node: ^20.0.0 || ^22.0.0 || >=24.0.0}
    hasBin: true
    peerDependencies:
      '@edge-runtime/vm': '*'
      '@opentelemetry/api': ^1.9.0
      '@types/node': ^20.0.0 || ^22.0.0 || >=24.0.0
      '@vitest/browser-playwright': 4.1.12
      '@vitest/browser-preview': 4.1.12
      '@vitest/browser-webdriverio': ^4.1.11
      '@vitest/coverage-istanbul': 4.1.12
      '@vitest/coverage-v8': 4.1.12
      '@vitest/ui': 4.1.12
      happy-dom: '*'
      jsdom: '*'
      vite: ^6.0.0 || ^7.0.0 || ^8.0.0
    peerDependenciesMeta:
      '@edge-runtime/vm':
        optional: true
      '@opentelemetry/api':
        optional: true
      '@types/node':
        optional: true
      '@vitest/browser-playwright':
        optional: true
      '@vitest/browser-preview':
        optional: true
      '@vitest/browser-webdriverio':
        optional: true
      '@vitest/coverage-istanbul':
        optional: true
      '@vitest/coverage-v8':
        optional: true
      '@vitest/ui':
        optional: true
      happy-dom:
        optional: true
      jsdom:
        optional: true

  webidl-conversions@3.0.1:
    resolution: {integrity: sha512-2JAn3z8AR6rjK8Sm8orRC0h/bcl/DqL7tRPdGZ4I1CjdF+EaMLmYxBHyXuKL849eucPFhvBoxMsflfOb8kxaeQ==}

  whatwg-url@5.0.0:
    resolution: {integrity: sha512-saE57nupxk6v3HY35+jzBwYa0rKSy0XR8JSxZPwgLr7ys0IBzhGviA1/TUGJLmSVqs8pb9AnvICXEuOHLprYTw==}

  which@2.0.2:
    resolution: {integrity: sha512-BLI3Tl1TW3Pvl70l3yq3Y64i+awpwXqsGBYWkkqMtnbXgrMD+yj7rhW0kuEDxzJaYXGjEW5ogapKNMEKNMjibA==}
    engines: {node: '>= 8'}
    hasBin: true

  why-is-node-running@2.3.0:
    resolution: {integrity: sha512-hUrmaWBdVDcxvYqnyh09zunKzROWjbZTiNy8dBEjkS7ehEDQibXJ7XvlmtbwuTclUiIyN+CyXQD4Vmko8fNm8w==}
    engines: {node: '>=8'}
    hasBin: true

  wordwrap@1.0.0:
    resolution: {integrity: sha512-gvVzJFlPycKc5dZN4yPkP8w7Dc37BtP1yczEneOb4uq34pXZcvrtRTmWV8W+Ume+XCxKgbjM+nevkyFPMybd4Q==}

  wrap-ansi@7.0.0:
    resolution: {integrity: sha512-YVGIj2kamLSTxw6NsZjoBxfSwsn0ycdesmc4p+Q21c5zPuZ1pl+NfxVdxPtdHvmNVOQ6XSYG4AUtyt/Fi7D16Q==}
    engines: {node: '>=10'}

  wrappy@1.0.2:
    resolution: {integrity: sha512-l4Sp/DRseor9wL6EvV2+TuQn63dMkPjZ/sp9XkghTEbV9KlPS1xUsZ3u7/IQO4wxtcFB4bgpQPRcR3QCvezPcQ==}

  ws@8.23.4:
    resolution: {integrity: sha512-fCvBW950sCPQdxt9hnxMvBNfEuoVX+yoX47AfFV1lrNkH2UVa51ek9M44MbNYqJ8yL6akB3JNdzSYGjeDv3DMw==}
    engines: {node: '>=10.0.0'}
    peerDependencies:
      bufferutil: ^4.0.1
      utf-8-validate: '>=5.0.2'
    peerDependenciesMeta:
      bufferutil:
        optional: true
      utf-8-validate:
        optional: true

  xml-naming@0.3.1:
    resolution: {integrity: sha512-EJ9yNAfjrIz2z7chbVlj4CD3HkPxXNPD6U6LzhKEfIFlRmEHtl7CN6C0qdPGL4hplTuj2wePPgIZN8aklE/2Og==}
    engines: {node: '>=16.0.0'}

  xtend@4.0.2:
    resolution: {integrity: sha512-LKYU1iAXJXUgAXn9URjiu+MWhyUXHsvfp7mcuYm9dSUKK0/CjtrUwFAxD82/mCWbtLsGjFIad0wIsod4zrTAEQ==}
    engines: {node: '>=0.4'}

  y18n@5.0.8:
    resolution: {integrity: sha512-0pfFzegeDWJHJIAmTLRP2DwHjdF5s7jo9tuztdQxAhINCdvS+3nGINqPd00AphqJR/0LhANUS6/+7SCb98YOfA==}
    engines: {node: '>=10'}

  yallist@4.0.0:
    resolution: {integrity: sha512-3wdGidZyq5PB084XLES5TpOSRA3wjXAlIWMhum2kRcv/41Sn2emQ0dycQW4uZXLejwKvg6EsvbdlVL+FYEct7A==}

  yallist@5.0.0:
    resolution: {integrity: sha512-YgvUTfwqyc7UXVMrB+SImsVYSmTS8X/tSrtdNZMImM+n7+QTriRXyXim0mBrTXNeqzVF0KWGgHPeiyViFFrNDw==}
    engines: {node: '>=18'}

  yaml@2.9.1:
    resolution: {integrity: sha512-3NxN8+78OdzbT7C/WjGsyfPAtJaN3FNDsWxv7Y7mcDsT/oOmgW8BpyQQFFBnvZE3j9Y2Sdz1ULFLezL7Eb2yFw==}
    engines: {node: '>= 14.6'}
    hasBin: true

  yargs-parser@20.2.9:
    resolution: {integrity: sha512-y11nGElTIV+CT3Zv9t7VKl+Q3hTQoT9a1Qzezhhl6Rp21gJ/IVTW7Z3y9EWXhuUBC2Shnf+DX0antecpAwSP8w==}
    engines: {node: '>=10'}

  yargs@16.2.2:
    resolution: {integrity: sha512-Nt9ZJjXTv5R8MHbqby/wXQ6Gi0Bb3TcYZkR1bzuL4yB2OxWPkXknz513gEF0GoA6tn00UpbPvERW8rzCuWCA6w==}
    engines: {node: '>=10'}

  yocto-queue@0.1.0:
    resolution: {integrity: sha512-rVksvsnNCdJ/ohGc6xgPwyN8eheCxsiLM8mxuE/t/mOVqJewPuO1miLpTHQiRgTKCLexL4MeAFVagts7HmNZ2Q==}
    engines: {node: '>=10'}

  zod@4.6.7:
    resolution: {integrity: sha512-g8W2D2kU6a8untc053fX1uVBKzM7yqAxW/3zwk83+6RyF2+SKOuV+c0wBDhUwzV1PaGapmZH+rmcUzPf+3CGwg==}

snapshots:

  '@andrewbranch/untar.js@1.0.4': {}

  '@apidevtools/json-schema-ref-parser@11.9.3':
    dependencies:
      '@jsdevtools/ono': 7.1.3
      '@types/json-schema': 7.0.15
      js-yaml: 4.3.3

  '@arethetypeswrong/cli@0.18.5':
    dependencies:
      '@arethetypeswrong/core': 0.18.5
      chalk: 4.1.2
      cli-table3: 0.6.5
      commander: 10.0.1
      marked: 9.1.6
      marked-terminal: 7.3.1(marked@9.1.6)
      semver: 7.8.6

  '@arethetypeswrong/core@0.18.5':
    dependencies:
      '@andrewbranch/untar.js': 1.0.4
      '@loaderkit/resolve': 1.0.6
      cjs-module-lexer: 1.4.3
      fflate: 0.8.4
      lru-cache: 11.6.6
      semver: 7.8.6
      typescript: 5.6.1-rc
      validate-npm-package-name: 5.0.1

  '@aws-sdk/checksums@3.1003.0':
    dependencies:
      '@aws-sdk/core': 3.982.2
      '@aws-sdk/types': 3.975.2
      '@smithy/core': 3.43.3
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@aws-sdk/client-s3@3.1194.0':
    dependencies:
      '@aws-sdk/checksums': 3.1003.0
      '@aws-sdk/core': 3.982.2
      '@aws-sdk/credential-provider-node': 3.973.2
      '@aws-sdk/middleware-sdk-s3': 3.972.98
      '@aws-sdk/signature-v4-multi-region': 3.996.53
      '@aws-sdk/types': 3.975.2
      '@smithy/core': 3.43.3
      '@smithy/fetch-http-handler': 5.8.1
      '@smithy/node-http-handler': 4.14.2
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@aws-sdk/core@3.982.2':
    dependencies:
      '@aws-sdk/types': 3.975.2
      '@aws-sdk/xml-builder': 3.972.45
      '@aws/lambda-invoke-store': 0.3.0
      '@smithy/core': 3.43.3
      '@smithy/signature-v4': 5.7.6
      '@smithy/types': 4.21.0
      bowser: 2.15.1
      tslib: 2.9.1

  '@aws-sdk/credential-provider-env@3.972.91':
    dependencies:
      '@aws-sdk/core': 3.982.2
      '@aws-sdk/types': 3.975.2
      '@smithy/core': 3.43.3
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@aws-sdk/credential-provider-http@3.973.2':
    dependencies:
      '@aws-sdk/core': 3.982.2
      '@aws-sdk/types': 3.975.2
      '@smithy/core': 3.43.3
      '@smithy/fetch-http-handler': 5.8.1
      '@smithy/node-http-handler': 4.14.2
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@aws-sdk/credential-provider-ini@3.974.2':
    dependencies:
      '@aws-sdk/core': 3.982.2
      '@aws-sdk/credential-provider-env': 3.972.91
      '@aws-sdk/credential-provider-http': 3.973.2
      '@aws-sdk/credential-provider-login': 3.973.2
      '@aws-sdk/credential-provider-process': 3.972.91
      '@aws-sdk/credential-provider-sso': 3.974.2
      '@aws-sdk/credential-provider-web-identity': 3.973.2
      '@aws-sdk/nested-clients': 3.998.10
      '@aws-sdk/types': 3.975.2
      '@smithy/core': 3.43.3
      '@smithy/credential-provider-imds': 4.6.0
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@aws-sdk/credential-provider-login@3.973.2':
    dependencies:
      '@aws-sdk/core': 3.982.2
      '@aws-sdk/nested-clients': 3.998.10
      '@aws-sdk/types': 3.975.2
      '@smithy/core': 3.43.3
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@aws-sdk/credential-provider-node@3.973.2':
    dependencies:
      '@aws-sdk/core': 3.982.2
      '@aws-sdk/credential-provider-env': 3.972.91
      '@aws-sdk/credential-provider-http': 3.973.2
      '@aws-sdk/credential-provider-ini': 3.974.2
      '@aws-sdk/credential-provider-process': 3.972.91
      '@aws-sdk/credential-provider-sso': 3.974.2
      '@aws-sdk/credential-provider-web-identity': 3.973.2
      '@aws-sdk/types': 3.975.2
      '@smithy/core': 3.43.3
      '@smithy/credential-provider-imds': 4.6.0
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@aws-sdk/credential-provider-process@3.972.91':
    dependencies:
      '@aws-sdk/core': 3.982.2
      '@aws-sdk/types': 3.975.2
      '@smithy/core': 3.43.3
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@aws-sdk/credential-provider-sso@3.974.2':
    dependencies:
      '@aws-sdk/core': 3.982.2
      '@aws-sdk/nested-clients': 3.998.10
      '@aws-sdk/token-providers': 3.1197.0
      '@aws-sdk/types': 3.975.2
      '@smithy/core': 3.43.3
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@aws-sdk/credential-provider-web-identity@3.973.2':
    dependencies:
      '@aws-sdk/core': 3.982.2
      '@aws-sdk/nested-clients': 3.998.10
      '@aws-sdk/types': 3.975.2
      '@smithy/core': 3.43.3
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@aws-sdk/lib-storage@3.1193.0':
    dependencies:
      '@aws-sdk/client-s3': 3.1194.0
      '@smithy/core': 3.43.3
      '@smithy/types': 4.21.0
      buffer: 5.6.0
      events: 3.3.0
      stream-browserify: 3.0.0
      tslib: 2.9.1

  '@aws-sdk/middleware-sdk-s3@3.972.98':
    dependencies:
      '@aws-sdk/core': 3.982.2
      '@aws-sdk/signature-v4-multi-region': 3.996.53
      '@aws-sdk/types': 3.975.2
      '@smithy/core': 3.43.3
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@aws-sdk/nested-clients@3.998.10':
    dependencies:
      '@aws-sdk/core': 3.982.2
      '@aws-sdk/signature-v4-multi-region': 3.996.53
      '@aws-sdk/types': 3.975.2
      '@smithy/core': 3.43.3
      '@smithy/fetch-http-handler': 5.8.1
      '@smithy/node-http-handler': 4.14.2
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@aws-sdk/signature-v4-multi-region@3.996.53':
    dependencies:
      '@aws-sdk/types': 3.975.2
      '@smithy/signature-v4': 5.7.6
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@aws-sdk/token-providers@3.1197.0':
    dependencies:
      '@aws-sdk/core': 3.982.2
      '@aws-sdk/nested-clients': 3.998.10
      '@aws-sdk/types': 3.975.2
      '@smithy/core': 3.43.3
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@aws-sdk/types@3.975.2':
    dependencies:
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@aws-sdk/xml-builder@3.972.45':
    dependencies:
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@aws/lambda-invoke-store@0.3.0': {}

  '@azure/abort-controller@2.2.0':
    dependencies:
      tslib: 2.9.1

  '@azure/core-auth@1.11.0(supports-color@7.2.0)':
    dependencies:
      '@azure/abort-controller': 2.2.0
      '@azure/core-util': 1.14.0(supports-color@7.2.0)
      tslib: 2.9.1
    transitivePeerDependencies:
      - supports-color

  '@azure/core-client@1.11.2(supports-color@7.2.0)':
    dependencies:
      '@azure/abort-controller': 2.2.0
      '@azure/core-auth': 1.11.0(supports-color@7.2.0)
      '@azure/core-rest-pipeline': 1.25.1(supports-color@7.2.0)
      '@azure/core-tracing': 1.4.0
      '@azure/core-util': 1.14.0(supports-color@7.2.0)
      '@azure/logger': 1.4.0(supports-color@7.2.0)
      tslib: 2.9.1
    transitivePeerDependencies:
      - supports-color

  '@azure/core-http-compat@2.5.0(@azure/core-client@1.11.2(supports-color@7.2.0))(@azure/core-rest-pipeline@1.25.1(supports-color@7.2.0))':
    dependencies:
      '@azure/abort-controller': 2.2.0
      '@azure/core-client': 1.11.2(supports-color@7.2.0)
      '@azure/core-rest-pipeline': 1.25.1(supports-color@7.2.0)

  '@azure/core-lro@2.7.2(supports-color@7.2.0)':
    dependencies:
      '@azure/abort-controller': 2.2.0
      '@azure/core-util': 1.14.0(supports-color@7.2.0)
      '@azure/logger': 1.4.0(supports-color@7.2.0)
      tslib: 2.9.1
    transitivePeerDependencies:
      - supports-color

  '@azure/core-paging@1.7.0':
    dependencies:
      tslib: 2.9.1

  '@azure/core-rest-pipeline@1.25.1(supports-color@7.2.0)':
    dependencies:
      '@azure/abort-controller': 2.2.0
      '@azure/core-auth': 1.11.0(supports-color@7.2.0)
      '@azure/core-tracing': 1.4.0
      '@azure/core-util': 1.14.0(supports-color@7.2.0)
      '@azure/logger': 1.4.0(supports-color@7.2.0)
      '@typespec/ts-http-runtime': 0.3.11(supports-color@7.2.0)
      tslib: 2.9.1
    transitivePeerDependencies:
      - supports-color

  '@azure/core-tracing@1.4.0':
    dependencies:
      tslib: 2.9.1

  '@azure/core-util@1.14.0(supports-color@7.2.0)':
    dependencies:
      '@azure/abort-controller': 2.2.0
      '@typespec/ts-http-runtime': 0.3.11(supports-color@7.2.0)
      tslib: 2.9.1
    transitivePeerDependencies:
      - supports-color

  '@azure/core-xml@1.6.1':
    dependencies:
      fast-xml-parser: 5.12.1
      tslib: 2.9.1

  '@azure/logger@1.4.0(supports-color@7.2.0)':
    dependencies:
      '@typespec/ts-http-runtime': 0.3.11(supports-color@7.2.0)
      tslib: 2.9.1
    transitivePeerDependencies:
      - supports-color

  '@azure/storage-blob@12.34.0(supports-color@7.2.0)':
    dependencies:
      '@azure/abort-controller': 2.2.0
      '@azure/core-auth': 1.11.0(supports-color@7.2.0)
      '@azure/core-client': 1.11.2(supports-color@7.2.0)
      '@azure/core-http-compat': 2.5.0(@azure/core-client@1.11.2(supports-color@7.2.0))(@azure/core-rest-pipeline@1.25.1(supports-color@7.2.0))
      '@azure/core-lro': 2.7.2(supports-color@7.2.0)
      '@azure/core-paging': 1.7.0
      '@azure/core-rest-pipeline': 1.25.1(supports-color@7.2.0)
      '@azure/core-tracing': 1.4.0
      '@azure/core-util': 1.14.0(supports-color@7.2.0)
      '@azure/core-xml': 1.6.1
      '@azure/logger': 1.4.0(supports-color@7.2.0)
      '@azure/storage-common': 12.5.0(@azure/core-client@1.11.2(supports-color@7.2.0))(supports-color@7.2.0)
      apache-arrow: 21.2.0
      events: 3.3.0
      tslib: 2.9.1
    transitivePeerDependencies:
      - supports-color

  '@azure/storage-common@12.5.0(@azure/core-client@1.11.2(supports-color@7.2.0))(supports-color@7.2.0)':
    dependencies:
      '@azure/abort-controller': 2.2.0
      '@azure/core-auth': 1.11.0(supports-color@7.2.0)
      '@azure/core-http-compat': 2.5.0(@azure/core-client@1.11.2(supports-color@7.2.0))(@azure/core-rest-pipeline@1.25.1(supports-color@7.2.0))
      '@azure/core-rest-pipeline': 1.25.1(supports-color@7.2.0)
      '@azure/core-tracing': 1.4.0
      '@azure/core-util': 1.14.0(supports-color@7.2.0)
      '@azure/logger': 1.4.0(supports-color@7.2.0)
      events: 3.3.0
      tslib: 2.9.1
    transitivePeerDependencies:
      - '@azure/core-client'
      - supports-color

  '@babel/runtime@7.29.20': {}

  '@biomejs/biome@2.6.11':
    optionalDependencies:
      '@biomejs/cli-android-arm64': 2.6.11
      '@biomejs/cli-android-x64': 2.6.11
      '@biomejs/cli-darwin-arm64': 2.6.11
      '@biomejs/cli-darwin-x64': 2.6.11
      '@biomejs/cli-linux-arm64': 2.6.11
      '@biomejs/cli-linux-arm64-musl': 2.6.11
      '@biomejs/cli-linux-x64': 2.6.11
      '@biomejs/cli-linux-x64-musl': 2.6.11
      '@biomejs/cli-win32-arm64': 2.6.11
      '@biomejs/cli-win32-x64': 2.6.11

  '@biomejs/cli-android-arm64@2.6.11':
    optional: true

  '@biomejs/cli-android-x64@2.6.11':
    optional: true

  '@biomejs/cli-darwin-arm64@2.6.11':
    optional: true

  '@biomejs/cli-darwin-x64@2.6.11':
    optional: true

  '@biomejs/cli-linux-arm64-musl@2.6.11':
    optional: true

  '@biomejs/cli-linux-arm64@2.6.11':
    optional: true

  '@biomejs/cli-linux-x64-musl@2.6.11':
    optional: true

  '@biomejs/cli-linux-x64@2.6.11':
    optional: true

  '@biomejs/cli-win32-arm64@2.6.11':
    optional: true

  '@biomejs/cli-win32-x64@2.6.11':
    optional: true

  '@braidai/lang@1.1.2': {}

  '@changesets/apply-release-plan@7.1.1':
    dependencies:
      '@changesets/config': 3.1.4
      '@changesets/get-version-range-type': 0.4.0
      '@changesets/git': 3.0.4
      '@changesets/should-skip-package': 0.1.2
      '@changesets/types': 6.1.0
      '@manypkg/get-packages': 1.1.3
      detect-indent: 6.1.0
      fs-extra: 7.0.1
      lodash.startcase: 4.4.0
      outdent: 0.5.0
      prettier: 2.8.8
      resolve-from: 5.0.0
      semver: 7.8.6

  '@changesets/assemble-release-plan@6.0.10':
    dependencies:
      '@changesets/errors': 0.2.0
      '@changesets/get-dependents-graph': 2.1.4
      '@changesets/should-skip-package': 0.1.2
      '@changesets/types': 6.1.0
      '@manypkg/get-packages': 1.1.3
      semver: 7.8.6

  '@changesets/changelog-git@0.2.1':
    dependencies:
      '@changesets/types': 6.1.0

  '@changesets/cli@2.31.1(@types/node@20.19.43)':
    dependencies:
      '@changesets/apply-release-plan': 7.1.1
      '@changesets/assemble-release-plan': 6.0.10
      '@changesets/changelog-git': 0.2.1
      '@changesets/config': 3.1.4
      '@changesets/errors': 0.2.0
      '@changesets/get-dependents-graph': 2.1.4
      '@changesets/get-release-plan': 4.0.16
      '@changesets/git': 3.0.4
      '@changesets/logger': 0.1.1
      '@changesets/pre': 2.0.2
      '@changesets/read': 0.6.7
      '@changesets/should-skip-package': 0.1.2
      '@changesets/types': 6.1.0
      '@changesets/write': 0.4.0
      '@inquirer/external-editor': 1.0.3(@types/node@20.19.43)
      '@manypkg/get-packages': 1.1.3
      ansi-colors: 4.1.3
      enquirer: 2.4.1
      fs-extra: 7.0.1
      mri: 1.2.0
      package-manager-detector: 0.2.11
      picocolors: 1.1.1
      resolve-from: 5.0.0
      semver: 7.8.6
      spawndamnit: 3.0.1
      term-size: 2.2.1
    transitivePeerDependencies:
      - '@types/node'

  '@changesets/config@3.1.4':
    dependencies:
      '@changesets/errors': 0.2.0
      '@changesets/get-dependents-graph': 2.1.4
      '@changesets/logger': 0.1.1
      '@changesets/should-skip-package': 0.1.2
      '@changesets/types': 6.1.0
      '@manypkg/get-packages': 1.1.3
      fs-extra: 7.0.1
      micromatch: 4.0.8

  '@changesets/errors@0.2.0':
    dependencies:
      extendable-error: 0.1.7

  '@changesets/get-dependents-graph@2.1.4':
    dependencies:
      '@changesets/types': 6.1.0
      '@manypkg/get-packages': 1.1.3
      picocolors: 1.1.1
      semver: 7.8.6

  '@changesets/get-release-plan@4.0.16':
    dependencies:
      '@changesets/assemble-release-plan': 6.0.10
      '@changesets/config': 3.1.4
      '@changesets/pre': 2.0.2
      '@changesets/read': 0.6.7
      '@changesets/types': 6.1.0
      '@manypkg/get-packages': 1.1.3

  '@changesets/get-version-range-type@0.4.0': {}

  '@changesets/git@3.0.4':
    dependencies:
      '@changesets/errors': 0.2.0
      '@manypkg/get-packages': 1.1.3
      is-subdir: 1.2.0
      micromatch: 4.0.8
      spawndamnit: 3.0.1

  '@changesets/logger@0.1.1':
    dependencies:
      picocolors: 1.1.1

  '@changesets/parse@0.4.3':
    dependencies:
      '@changesets/types': 6.1.0
      js-yaml: 4.3.3

  '@changesets/pre@2.0.2':
    dependencies:
      '@changesets/errors': 0.2.0
      '@changesets/types': 6.1.0
      '@manypkg/get-packages': 1.1.3
      fs-extra: 7.0.1

  '@changesets/read@0.6.7':
    dependencies:
      '@changesets/git': 3.0.4
      '@changesets/logger': 0.1.1
      '@changesets/parse': 0.4.3
      '@changesets/types': 6.1.0
      fs-extra: 7.0.1
      p-filter: 2.1.0
      picocolors: 1.1.1

  '@changesets/should-skip-package@0.1.2':
    dependencies:
      '@changesets/types': 6.1.0
      '@manypkg/get-packages': 1.1.3

  '@changesets/types@4.1.0': {}

  '@changesets/types@6.1.0': {}

  '@changesets/write@0.4.0':
    dependencies:
      '@changesets/types': 6.1.0
      fs-extra: 7.0.1
      human-id: 4.2.2
      prettier: 2.8.8

  '@colors/colors@1.5.0':
    optional: true

  '@cypress/request@3.0.10':
    dependencies:
      aws-sign2: 0.7.0
      aws4: 1.13.2
      caseless: 0.12.0
      combined-stream: 1.0.8
      extend: 3.0.2
      forever-agent: 0.6.1
      form-data: 4.0.7
      http-signature: 1.4.0
      is-typedarray: 1.0.0
      isstream: 0.1.2
      json-stringify-safe: 5.0.1
      mime-types: 2.1.35
      performance-now: 2.1.0
      qs: 6.14.4
      safe-buffer: 5.2.1
      tough-cookie: 5.1.2
      tunnel-agent: 0.6.0
      uuid: 8.3.2

  '@esbuild/aix-ppc64@0.28.2':
    optional: true

  '@esbuild/android-arm64@0.28.2':
    optional: true

  '@esbuild/android-arm@0.28.2':
    optional: true

  '@esbuild/android-x64@0.28.2':
    optional: true

  '@esbuild/darwin-arm64@0.28.2':
    optional: true

  '@esbuild/darwin-x64@0.28.2':
    optional: true

  '@esbuild/freebsd-arm64@0.28.2':
    optional: true

  '@esbuild/freebsd-x64@0.28.2':
    optional: true

  '@esbuild/linux-arm64@0.28.2':
    optional: true

  '@esbuild/linux-arm@0.28.2':
    optional: true

  '@esbuild/linux-ia32@0.28.2':
    optional: true

  '@esbuild/linux-loong64@0.28.2':
    optional: true

  '@esbuild/linux-mips64el@0.28.2':
    optional: true

  '@esbuild/linux-ppc64@0.28.2':
    optional: true

  '@esbuild/linux-riscv64@0.28.2':
    optional: true

  '@esbuild/linux-s390x@0.28.2':
    optional: true

  '@esbuild/linux-x64@0.28.2':
    optional: true

  '@esbuild/netbsd-arm64@0.28.2':
    optional: true

  '@esbuild/netbsd-x64@0.28.2':
    optional: true

  '@esbuild/openbsd-arm64@0.28.2':
    optional: true

  '@esbuild/openbsd-x64@0.28.2':
    optional: true

  '@esbuild/openharmony-arm64@0.28.2':
    optional: true

  '@esbuild/sunos-x64@0.28.2':
    optional: true

  '@esbuild/win32-arm64@0.28.2':
    optional: true

  '@esbuild/win32-ia32@0.28.2':
    optional: true

  '@esbuild/win32-x64@0.28.2':
    optional: true

  '@exodus/bytes@1.16.0': {}

  '@fastify/ajv-compiler@4.0.9':
    dependencies:
      ajv: 8.20.0
      ajv-formats: 3.0.1(ajv@8.20.0)
      fast-uri: 4.2.4

  '@fastify/aws-lambda@5.1.4': {}

  '@fastify/cookie@11.1.6':
    dependencies:
      cookie: 2.0.2
      fastify-plugin: 6.0.1

  '@fastify/deepmerge@3.2.4': {}

  '@fastify/error@4.3.0': {}

  '@fastify/fast-json-stringify-compiler@5.2.0':
    dependencies:
      fast-json-stringify: 7.4.2

  '@fastify/forwarded@3.1.2': {}

  '@fastify/jwt@10.0.0':
    dependencies:
      '@fastify/error': 4.3.0
      '@lukeed/ms': 2.0.2
      fast-jwt: 6.3.7
      fastify-plugin: 5.0.1
      steed: 1.1.3

  '@fastify/jwt@10.2.9':
    dependencies:
      '@fastify/error': 4.3.0
      '@lukeed/ms': 2.0.2
      fast-jwt: 6.3.7
      fastify-plugin: 6.0.1
      steed: 1.1.3

  '@fastify/merge-json-schemas@0.2.2':
    dependencies:
      dequal: 2.0.3

  '@fastify/proxy-addr@5.1.3':
    dependencies:
      '@fastify/forwarded': 3.1.2
      ipaddr.js: 2.5.0

  '@google-cloud/paginator@5.0.2':
    dependencies:
      arrify: 2.0.1
      extend: 3.0.2

  '@google-cloud/projectify@4.0.0': {}

  '@google-cloud/promisify@4.0.0': {}

  '@google-cloud/storage@7.22.0(supports-color@7.2.0)':
    dependencies:
      '@google-cloud/paginator': 5.0.2
      '@google-cloud/projectify': 4.0.0
      '@google-cloud/promisify': 4.0.0
      abort-controller: 3.0.0
      async-retry: 1.3.3
      duplexify: 4.1.3
      fast-xml-parser: 5.12.1
      gaxios: 6.7.1(supports-color@7.2.0)
      google-auth-library: 9.15.1(supports-color@7.2.0)
      html-entities: 2.6.1
      mime: 3.0.0
      p-limit: 3.1.0
      retry-request: 7.0.2(supports-color@7.2.0)
      teeny-request: 9.0.0(supports-color@7.2.0)
    transitivePeerDependencies:
      - encoding
      - supports-color

  '@hapi/boom@10.0.0':
    dependencies:
      '@hapi/hoek': 10.0.1

  '@hapi/hoek@10.0.1': {}

  '@inquirer/external-editor@1.0.3(@types/node@20.19.43)':
    dependencies:
      chardet: 2.2.0
      iconv-lite: 0.7.3
    optionalDependencies:
      '@types/node': 20.19.43

  '@isaacs/fs-minipass@4.0.1':
    dependencies:
      minipass: 7.1.3

  '@jridgewell/sourcemap-codec@1.6.0': {}

  '@jsdevtools/ono@7.1.3': {}

  '@jsep-plugin/assignment@1.4.0(jsep@1.6.0)':
    dependencies:
      jsep: 1.6.0

  '@jsep-plugin/regex@1.1.0(jsep@1.6.0)':
    dependencies:
      jsep: 1.6.0

  '@kubernetes/client-node@1.4.0(bare-buffer@3.7.4)(supports-color@7.2.0)':
    dependencies:
      '@types/js-yaml': 4.0.9
      '@types/node': 24.19.5
      '@types/node-fetch': 2.6.13
      '@types/stream-buffers': 3.0.8
      form-data: 4.0.7
      hpagent: 1.2.0
      isomorphic-ws: 5.0.0(ws@8.23.4)
      js-yaml: 4.3.3
      jsonpath-plus: 10.4.0
      node-fetch: 2.7.0
      openid-client: 6.9.1
      rfc4648: 1.5.4
      socks-proxy-agent: 8.0.5(supports-color@7.2.0)
      stream-buffers: 3.0.3
      tar-fs: 3.1.5(bare-buffer@3.7.4)
      ws: 8.23.4
    transitivePeerDependencies:
      - bare-abort-controller
      - bare-buffer
      - bufferutil
      - encoding
      - react-native-b4a
      - supports-color
      - utf-8-validate

  '@loaderkit/resolve@1.0.6':
    dependencies:
      '@braidai/lang': 1.1.2

  '@lukeed/ms@2.0.2': {}

  '@manypkg/find-root@1.1.0':
    dependencies:
      '@babel/runtime': 7.29.20
      '@types/node': 12.20.55
      find-up: 4.1.0
      fs-extra: 8.1.0

  '@manypkg/get-packages@1.1.3':
    dependencies:
      '@babel/runtime': 7.29.20
      '@changesets/types': 4.1.0
      '@manypkg/find-root': 1.1.0
      fs-extra: 8.1.0
      globby: 11.1.0
      read-yaml-file: 1.1.0

  '@marcbachmann/cel-js@8.0.0': {}

  '@nodable/entities@3.1.0': {}

  '@nodelib/fs.scandir@2.1.5':
    dependencies:
      '@nodelib/fs.stat': 2.0.5
      run-parallel: 1.2.0

  '@nodelib/fs.stat@2.0.5': {}

  '@nodelib/fs.walk@1.2.8':
    dependencies:
      '@nodelib/fs.scandir': 2.1.5
      fastq: 1.20.5

  '@oxc-project/types@0.163.0': {}

  '@pinojs/redact@0.4.0': {}

  '@pnpm/config.env-replace@1.1.0': {}

  '@pnpm/network.ca-file@1.0.2':
    dependencies:
      graceful-fs: 4.2.10

  '@pnpm/npm-conf@3.0.3':
    dependencies:
      '@pnpm/config.env-replace': 1.1.0
      '@pnpm/network.ca-file': 1.0.2
      config-chain: 1.1.13

  '@publint/pack@0.1.7':
    dependencies:
      tinyexec: 1.6.0

  '@rolldown/binding-android-arm-eabi@1.5.1':
    optional: true

  '@rolldown/binding-android-arm64@1.5.1':
    optional: true

  '@rolldown/binding-darwin-arm64@1.5.1':
    optional: true

  '@rolldown/binding-darwin-x64@1.5.1':
    optional: true

  '@rolldown/binding-freebsd-x64@1.5.1':
    optional: true

  '@rolldown/binding-linux-arm-gnueabihf@1.5.1':
    optional: true

  '@rolldown/binding-linux-arm64-gnu@1.5.1':
    optional: true

  '@rolldown/binding-linux-arm64-musl@1.5.1':
    optional: true

  '@rolldown/binding-linux-ppc64-gnu@1.5.1':
    optional: true

  '@rolldown/binding-linux-s390x-gnu@1.5.1':
    optional: true

  '@rolldown/binding-linux-x64-gnu@1.5.1':
    optional: true

  '@rolldown/binding-linux-x64-musl@1.5.1':
    optional: true

  '@rolldown/binding-openharmony-arm64@1.5.1':
    optional: true

  '@rolldown/binding-wasm32-wasi@1.5.1':
    dependencies:
      '@oxc-project/types': 0.163.0
    optional: true

  '@rolldown/binding-win32-arm64-msvc@1.5.1':
    optional: true

  '@rolldown/binding-win32-x64-msvc@1.5.1':
    optional: true

  '@rolldown/pluginutils@1.1.2': {}

  '@sinclair/typebox@0.25.21': {}

  '@sindresorhus/is@4.6.0': {}

  '@smithy/core@3.43.3':
    dependencies:
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@smithy/credential-provider-imds@4.6.0':
    dependencies:
      '@smithy/core': 3.43.3
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@smithy/fetch-http-handler@5.8.1':
    dependencies:
      '@smithy/core': 3.43.3
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@smithy/node-http-handler@4.14.2':
    dependencies:
      '@smithy/core': 3.43.3
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@smithy/signature-v4@5.7.6':
    dependencies:
      '@smithy/core': 3.43.3
      '@smithy/types': 4.21.0
      tslib: 2.9.1

  '@smithy/types@4.21.0':
    dependencies:
      tslib: 2.9.1

  '@standard-schema/spec@1.1.0': {}

  '@szmarczak/http-timer@4.0.6':
    dependencies:
      defer-to-connect: 2.0.1

  '@tootallnate/once@2.0.1': {}

  '@turbo/darwin-64@2.11.14':
    optional: true

  '@turbo/darwin-arm64@2.11.14':
    optional: true

  '@turbo/linux-64@2.11.14':
    optional: true

  '@turbo/linux-arm64@2.11.14':
    optional: true

  '@turbo/windows-64@2.11.14':
    optional: true

  '@turbo/windows-arm64@2.11.14':
    optional: true

  '@types/caseless@0.12.5': {}

  '@types/chai@5.2.3':
    dependencies:
      '@types/deep-eql': 4.0.2
      assertion-error: 2.0.1

  '@types/cli-progress@3.11.6':
    dependencies:
      '@types/node': 20.19.43

  '@types/cross-spawn@6.0.6':
    dependencies:
      '@types/node': 25.9.13

  '@types/deep-eql@4.0.2': {}

  '@types/estree@1.0.11': {}

  '@types/js-yaml@4.0.9': {}

  '@types/json-schema@7.0.15': {}

  '@types/lodash@4.17.28': {}

  '@types/node-fetch@2.6.13':
    dependencies:
      '@types/node': 20.19.43
      form-data: 4.0.7

  '@types/node@12.20.55': {}

  '@types/node@20.19.43':
    dependencies:
      undici-types: 6.21.0

  '@types/node@24.19.5':
    dependencies:
      undici-types: 7.24.6

  '@types/node@25.9.13':
    dependencies:
      undici-types: 7.24.6

  '@types/picomatch@4.0.3': {}

  '@types/request@2.48.13':
    dependencies:
      '@types/caseless': 0.12.5
      '@types/node': 20.19.43
      '@types/tough-cookie': 4.0.5
      form-data: 2.5.7

  '@types/responselike@1.0.0':
    dependencies:
      '@types/node': 20.19.43

  '@types/semver@7.8.0': {}

  '@types/send@1.2.1':
    dependencies:
      '@types/node': 25.9.13

  '@types/stream-buffers@3.0.8':
    dependencies:
      '@types/node': 20.19.43

  '@types/tough-cookie@4.0.5': {}

  '@typescript/typescript-aix-ppc64@7.1.2':
    optional: true

  '@typescript/typescript-android-arm64@7.1.2':
    optional: true

  '@typescript/typescript-darwin-arm64@7.1.2':
    optional: true

  '@typescript/typescript-darwin-x64@7.1.2':
    optional: true

  '@typescript/typescript-freebsd-arm64@7.1.2':
    optional: true

  '@typescript/typescript-freebsd-x64@7.1.2':
    optional: true

  '@typescript/typescript-linux-arm64@7.1.2':
    optional: true

  '@typescript/typescript-linux-arm@7.1.2':
    optional: true

  '@typescript/typescript-linux-loong64@7.1.2':
    optional: true

  '@typescript/typescript-linux-mips64el@7.1.2':
    optional: true

  '@typescript/typescript-linux-ppc64@7.1.2':
    optional: true

  '@typescript/typescript-linux-riscv64@7.1.2':
    optional: true

  '@typescript/typescript-linux-s390x@7.1.2':
    optional: true

  '@typescript/typescript-linux-x64@7.1.2':
    optional: true

  '@typescript/typescript-netbsd-arm64@7.1.2':
    optional: true

  '@typescript/typescript-netbsd-x64@7.1.2':
    optional: true

  '@typescript/typescript-openbsd-arm64@7.1.2':
    optional: true

  '@typescript/typescript-openbsd-x64@7.1.2':
    optional: true

  '@typescript/typescript-sunos-x64@7.1.2':
    optional: true

  '@typescript/typescript-win32-arm64@7.1.2':
    optional: true

  '@typescript/typescript-win32-x64@7.1.2':
    optional: true

  '@typespec/ts-http-runtime@0.3.11(supports-color@7.2.0)':
    dependencies:
      http-proxy-agent: 7.0.2(supports-color@7.2.0)
      https-proxy-agent: 7.0.6(supports-color@7.2.0)
      tslib: 2.9.1
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/auth@8.0.4(supports-color@7.2.0)':
    dependencies:
      '@verdaccio/config': 8.1.2(supports-color@7.2.0)
      '@verdaccio/core': 8.1.2
      '@verdaccio/loaders': 8.0.3(supports-color@7.2.0)
      '@verdaccio/signature': 8.0.3(supports-color@7.2.0)
      debug: 4.4.3(supports-color@7.2.0)
      lodash: 4.18.1
      verdaccio-htpasswd: 13.0.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/config@8.1.2(supports-color@7.2.0)':
    dependencies:
      '@verdaccio/core': 8.1.2
      debug: 4.4.3(supports-color@7.2.0)
      js-yaml: 4.1.1
      lodash: 4.18.1
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/core@8.1.2':
    dependencies:
      ajv: 8.18.0
      http-errors: 2.0.1
      http-status-codes: 2.3.0
      minimatch: 7.4.9
      process-warning: 1.0.0
      semver: 7.7.4

  '@verdaccio/file-locking@13.0.1':
    dependencies:
      lockfile: 1.0.4

  '@verdaccio/hooks@8.0.4(supports-color@7.2.0)':
    dependencies:
      '@verdaccio/core': 8.1.2
      '@verdaccio/logger': 8.0.3(supports-color@7.2.0)
      debug: 4.4.3(supports-color@7.2.0)
      got-cjs: 12.5.4
      handlebars: 4.7.9
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/loaders@8.0.3(supports-color@7.2.0)':
    dependencies:
      '@verdaccio/core': 8.1.2
      debug: 4.4.3(supports-color@7.2.0)
      lodash: 4.18.1
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/local-storage-legacy@11.3.4(supports-color@7.2.0)':
    dependencies:
      '@verdaccio/core': 8.1.2
      '@verdaccio/file-locking': 13.0.1
      '@verdaccio/streams': 10.2.5
      debug: 4.4.3(supports-color@7.2.0)
      globby: 11.1.0
      lodash: 4.18.1
      lowdb: 1.0.0
      mkdirp: 1.0.4
      sanitize-filename: 1.6.4
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/logger-commons@8.0.3(supports-color@7.2.0)':
    dependencies:
      '@verdaccio/core': 8.1.2
      '@verdaccio/logger-prettify': 8.0.1
      colorette: 2.0.20
      debug: 4.4.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/logger-prettify@8.0.1':
    dependencies:
      colorette: 2.0.20
      dayjs: 1.11.18
      lodash: 4.18.1
      on-exit-leak-free: 2.1.2
      pino-abstract-transport: 1.2.0
      sonic-boom: 3.8.1

  '@verdaccio/logger@8.0.3(supports-color@7.2.0)':
    dependencies:
      '@verdaccio/logger-commons': 8.0.3(supports-color@7.2.0)
      pino: 9.14.0
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/middleware@8.0.5(supports-color@7.2.0)':
    dependencies:
      '@verdaccio/config': 8.1.2(supports-color@7.2.0)
      '@verdaccio/core': 8.1.2
      '@verdaccio/url': 13.0.3(supports-color@7.2.0)
      debug: 4.4.3(supports-color@7.2.0)
      express: 4.22.1(supports-color@7.2.0)
      express-rate-limit: 5.5.1
      lodash: 4.18.1
      lru-cache: 7.18.3
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/package-filter@13.0.3(supports-color@7.2.0)':
    dependencies:
      '@verdaccio/core': 8.1.2
      debug: 4.4.3(supports-color@7.2.0)
      semver: 7.7.4
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/search-indexer@8.0.2(supports-color@7.2.0)':
    dependencies:
      debug: 4.4.3(supports-color@7.2.0)
      fuse.js: 7.3.0
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/signature@8.0.3(supports-color@7.2.0)':
    dependencies:
      '@verdaccio/config': 8.1.2(supports-color@7.2.0)
      '@verdaccio/core': 8.1.2
      debug: 4.4.3(supports-color@7.2.0)
      jsonwebtoken: 9.0.3
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/streams@10.2.5': {}

  '@verdaccio/tarball@13.0.3(supports-color@7.2.0)':
    dependencies:
      '@verdaccio/core': 8.1.2
      '@verdaccio/url': 13.0.3(supports-color@7.2.0)
      debug: 4.4.3(supports-color@7.2.0)
      gunzip-maybe: 1.4.2
      tar-stream: 3.1.7
    transitivePeerDependencies:
      - bare-abort-controller
      - react-native-b4a
      - supports-color

  '@verdaccio/ui-theme@9.0.0-next-9.21(supports-color@7.2.0)':
    dependencies:
      debug: 4.4.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/url@13.0.3(supports-color@7.2.0)':
    dependencies:
      '@verdaccio/core': 8.1.2
      debug: 4.4.3(supports-color@7.2.0)
      validator: 13.15.26
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/utils@8.1.3':
    dependencies:
      '@verdaccio/core': 8.1.2
      lodash: 4.18.1
      minimatch: 7.4.9

  '@vitest/expect@4.1.12':
    dependencies:
      '@standard-schema/spec': 1.1.0
      '@types/chai': 5.2.3
      '@vitest/spy': 4.1.12
      '@vitest/utils': 4.1.12
      chai: 6.3.0
      tinyrainbow: 3.2.1

  '@vitest/mocker@4.1.12(vite@8.4.5(@types/node@20.19.43)(esbuild@0.28.2)(tsx@4.23.16)(yaml@2.9.1))':
    dependencies:
      '@vitest/spy': 4.1.12
      estree-walker: 3.0.3
      magic-string: 0.30.21
    optionalDependencies:
      vite: 8.4.5(@types/node@20.19.43)(esbuild@0.28.2)(tsx@4.23.16)(yaml@2.9.1)

  '@vitest/pretty-format@4.1.12':
    dependencies:
      tinyrainbow: 3.2.1

  '@vitest/runner@4.1.12':
    dependencies:
      '@vitest/utils': 4.1.12
      pathe: 2.0.3

  '@vitest/snapshot@4.1.12':
    dependencies:
      '@vitest/pretty-format': 4.1.12
      '@vitest/utils': 4.1.12
      magic-string: 0.30.21
      pathe: 2.0.3

  '@vitest/spy@4.1.12': {}

  '@vitest/utils@4.1.12':
    dependencies:
      '@vitest/pretty-format': 4.1.12
      convert-source-map: 2.0.0
      tinyrainbow: 3.2.1

  JSONStream@1.3.5:
    dependencies:
      jsonparse: 1.3.1
      through: 2.3.8

  abort-controller@3.0.0:
    dependencies:
      event-target-shim: 5.0.1

  abstract-logging@2.0.1: {}

  accepts@1.3.9:
    dependencies:
      mime-types: 2.1.35
      negotiator: 0.6.5

  acorn@8.19.2: {}

  agent-base@6.0.2(supports-color@7.2.0):
    dependencies:
      debug: 4.4.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  agent-base@7.1.4: {}

  ajv-formats@3.0.1(ajv@8.20.0):
    optionalDependencies:
      ajv: 8.20.0

  ajv@8.18.0:
    dependencies:
      fast-deep-equal: 3.1.3
      fast-uri: 3.1.9
      json-schema-traverse: 1.0.0
      require-from-string: 2.0.2

  ajv@8.20.0:
    dependencies:
      fast-deep-equal: 3.1.3
      fast-uri: 3.1.9
      json-schema-traverse: 1.0.0
      require-from-string: 2.0.2

  ansi-colors@4.1.3: {}

  ansi-escapes@7.3.0:
    dependencies:
      environment: 1.1.0

  ansi-regex@5.0.1: {}

  ansi-regex@6.6.0: {}

  ansi-styles@4.3.0:
    dependencies:
      color-convert: 2.0.1

  any-promise@1.3.0: {}

  anynum@1.0.1: {}

  apache-arrow@21.2.0:
    dependencies:
      '@types/node': 25.9.13
      flatbuffers: 25.9.23
      json-with-bigint: 3.5.14
      tslib: 2.9.1

  apache-md5@1.1.8: {}

  argparse@1.0.10:
    dependencies:
      sprintf-js: 1.0.3

  argparse@2.0.1: {}

  argparse@3.0.5: {}

  array-flatten@1.1.1: {}

  array-union@2.1.0: {}

  arrify@2.0.1: {}

  asn1.js@5.4.1:
    dependencies:
      bn.js: 4.12.5
      inherits: 2.0.4
      minimalistic-assert: 1.0.1
      safer-buffer: 2.1.2

  asn1@0.2.6:
    dependencies:
      safer-buffer: 2.1.2

  assert-plus@1.0.0: {}

  assertion-error@2.0.1: {}

  async-function@1.0.0: {}

  async-generator-function@1.0.0: {}

  async-retry@1.3.3:
    dependencies:
      retry: 0.13.1

  async@3.2.6: {}

  asynckit@0.4.0: {}

  atomic-sleep@1.0.0: {}

  avvio@9.3.1:
    dependencies:
      '@fastify/error': 4.3.0
      fastq: 1.20.5

  aws-sign2@0.7.0: {}

  aws4@1.13.2: {}

  b4a@1.9.1: {}

  balanced-match@1.0.2: {}

  bare-buffer@3.7.4: {}

  bare-events@2.10.3: {}

  bare-fs@4.10.0(bare-buffer@3.7.4):
    dependencies:
      bare-events: 2.10.3
      bare-path: 3.1.3
      bare-stream: 2.13.4(bare-buffer@3.7.4)(bare-events@2.10.3)
      bare-url: 2.7.0
    optionalDependencies:
      bare-buffer: 3.7.4
    transitivePeerDependencies:
      - bare-abort-controller
      - react-native-b4a

  bare-path@3.1.3: {}

  bare-stream@2.13.4(bare-buffer@3.7.4)(bare-events@2.10.3):
    dependencies:
      b4a: 1.9.1
      streamx: 2.28.1
      teex: 1.0.1
    optionalDependencies:
      bare-buffer: 3.7.4
      bare-events: 2.10.3
    transitivePeerDependencies:
      - react-native-b4a

  bare-url@2.7.0:
    dependencies:
      bare-buffer: 3.7.4
      bare-path: 3.1.3

  base64-js@1.5.1: {}

  bcrypt-pbkdf@1.0.2:
    dependencies:
      tweetnacl: 0.14.5

  bcryptjs@2.4.3: {}

  better-path-resolve@1.0.0:
    dependencies:
      is-windows: 1.0.2

  bignumber.js@9.3.1: {}

  bn.js@4.12.5: {}

  body-parser@1.20.9(supports-color@7.2.0):
    dependencies:
      bytes: 3.1.2
      content-type: 1.0.5
      debug: 2.6.9(supports-color@7.2.0)
      depd: 2.0.0
      destroy: 1.2.0
      http-errors: 2.0.1
      iconv-lite: 0.4.24
      on-finished: 2.4.2
      qs: 6.16.3
      raw-body: 2.5.3
      type-is: 1.6.18
      unpipe: 1.0.0
    transitivePeerDependencies:
      - supports-color

  bowser@2.15.1: {}

  brace-expansion@2.1.8:
    dependencies:
      balanced-match: 1.0.2

  braces@3.0.3:
    dependencies:
      fill-range: 7.1.1

  browserify-zlib@0.1.4:
    dependencies:
      pako: 0.2.9

  buffer-equal-constant-time@1.0.1: {}

  buffer-from@1.1.2: {}

  buffer@5.6.0:
    dependencies:
      base64-js: 1.5.1
      ieee754: 1.2.1

  buffer@6.0.3:
    dependencies:
      base64-js: 1.5.1
      ieee754: 1.2.1

  bytes@3.1.2: {}

  cacheable-lookup@6.1.0: {}

  cacheable-request@7.0.2:
    dependencies:
      clone-response: 1.0.3
      get-stream: 5.2.0
      http-cache-semantics: 4.3.0
      keyv: 4.5.4
      lowercase-keys: 2.0.0
      normalize-url: 6.1.0
      responselike: 2.0.1

  call-bind-apply-helpers@1.0.2:
    dependencies:
      es-errors: 1.3.0
      function-bind: 1.1.2

  call-bound@1.0.4:
    dependencies:
      call-bind-apply-helpers: 1.0.2
      get-intrinsic: 1.3.1

  caseless@0.12.0: {}

  cdk8s@2.70.106(constructs@10.8.1):
    dependencies:
      constructs: 10.8.1

  chai@6.3.0: {}

  chalk@4.1.2:
    dependencies:
      ansi-styles: 4.3.0
      supports-color: 7.2.0

  chalk@5.6.2: {}

  char-regex@1.0.2: {}

  chardet@2.2.0: {}

  chownr@3.0.0: {}

  cjs-module-lexer@1.4.3: {}

  cli-highlight@2.1.11:
    dependencies:
      chalk: 4.1.2
      highlight.js: 10.7.3
      mz: 2.7.0
      parse5: 5.1.1
      parse5-htmlparser2-tree-adapter: 6.0.1
      yargs: 16.2.2

  cli-progress@3.12.0:
    dependencies:
      string-width: 4.2.3

  cli-table3@0.6.5:
    dependencies:
      string-width: 4.2.3
    optionalDependencies:
      '@colors/colors': 1.5.0

  clipanion@4.0.0-rc.4(typanion@3.14.0):
    dependencies:
      typanion: 3.14.0

  cliui@7.0.4:
    dependencies:
      string-width: 4.2.3
      strip-ansi: 6.0.1
      wrap-ansi: 7.0.0

  clone-response@1.0.3:
    dependencies:
      mimic-response: 1.0.1

  clone@2.1.2: {}

  close-with-grace@1.1.0: {}

  color-convert@2.0.1:
    dependencies:
      color-name: 1.1.4

  color-name@1.1.4: {}

  colorette@2.0.20: {}

  combined-stream@1.0.8:
    dependencies:
      delayed-stream: 1.0.0

  commander@10.0.1: {}

  commander@14.0.3: {}

  compressible@2.0.18:
    dependencies:
      mime-db: 1.54.0

  compression@1.8.1(supports-color@7.2.0):
    dependencies:
      bytes: 3.1.2
      compressible: 2.0.18
      debug: 2.6.9(supports-color@7.2.0)
      negotiator: 0.6.5
      on-headers: 1.1.0
      safe-buffer: 5.2.1
      vary: 1.1.2
    transitivePeerDependencies:
      - supports-color

  config-chain@1.1.13:
    dependencies:
      ini: 1.3.8
      proto-list: 1.2.4

  constructs@10.8.1: {}

  content-disposition@0.5.4:
    dependencies:
      safe-buffer: 5.2.1

  content-type@1.0.5: {}

  convert-source-map@2.0.0: {}

  cookie-signature@1.0.7: {}

  cookie@0.7.2: {}

  cookie@2.0.2: {}

  core-util-is@1.0.2: {}

  core-util-is@1.0.3: {}

  cors@2.8.6:
    dependencies:
      object-assign: 4.1.1
      vary: 1.1.2

  cross-spawn@7.1.2:
    dependencies:
      path-key: 3.1.1
      shebang-command: 2.0.0
      which: 2.0.2

  dashdash@1.14.1:
    dependencies:
      assert-plus: 1.0.0

  dateformat@4.6.3: {}

  dayjs@1.11.18: {}

  debug@2.6.9(supports-color@7.2.0):
    dependencies:
      ms: 2.0.0
    optionalDependencies:
      supports-color: 7.2.0

  debug@4.4.3(supports-color@7.2.0):
    dependencies:
      ms: 2.1.3
    optionalDependencies:
      supports-color: 7.2.0

  decompress-response@6.0.0:
    dependencies:
      mimic-response: 3.1.0

  defer-to-connect@2.0.1: {}

  delayed-stream@1.0.0: {}

  depd@2.0.0: {}

  dequal@2.0.3: {}

  destroy@1.2.0: {}

  detect-indent@6.1.0: {}

  detect-libc@2.1.2: {}

  dir-glob@3.0.1:
    dependencies:
      path-type: 4.0.0

  dotenv-expand@9.0.0: {}

  dotenv@16.6.1: {}

  dunder-proto@1.0.1:
    dependencies:
      call-bind-apply-helpers: 1.0.2
      es-errors: 1.3.0
      gopd: 1.2.0

  duplexify@3.7.1:
    dependencies:
      end-of-stream: 1.4.5
      inherits: 2.0.4
      readable-stream: 2.3.8
      stream-shift: 1.0.3

  duplexify@4.1.3:
    dependencies:
      end-of-stream: 1.4.5
      inherits: 2.0.4
      readable-stream: 3.6.2
      stream-shift: 1.0.3

  ecc-jsbn@0.1.2:
    dependencies:
      jsbn: 0.1.1
      safer-buffer: 2.1.2

  ecdsa-sig-formatter@1.0.11:
    dependencies:
      safe-buffer: 5.2.1

  ee-first@1.1.1: {}

  emoji-regex@8.0.0: {}

  emojilib@2.4.0: {}

  encodeurl@2.0.3: {}

  end-of-stream@1.4.5:
    dependencies:
      once: 1.4.0

  enquirer@2.4.1:
    dependencies:
      ansi-colors: 4.1.3
      strip-ansi: 6.0.1

  env-schema@5.2.0:
    dependencies:
      ajv: 8.20.0
      dotenv: 16.6.1
      dotenv-expand: 9.0.0

  envinfo@7.21.0: {}

  environment@1.1.0: {}

  es-define-property@1.0.1: {}

  es-errors@1.3.0: {}

  es-module-lexer@2.3.2: {}

  es-object-atoms@1.1.2:
    dependencies:
      es-errors: 1.3.0

  es-set-tostringtag@2.1.0:
    dependencies:
      es-errors: 1.3.0
      get-intrinsic: 1.3.1
      has-tostringtag: 1.0.2
      hasown: 2.0.4

  esbuild@0.28.2:
    optionalDependencies:
      '@esbuild/aix-ppc64': 0.28.2
      '@esbuild/android-arm': 0.28.2
      '@esbuild/android-arm64': 0.28.2
      '@esbuild/android-x64': 0.28.2
      '@esbuild/darwin-arm64': 0.28.2
      '@esbuild/darwin-x64': 0.28.2
      '@esbuild/freebsd-arm64': 0.28.2
      '@esbuild/freebsd-x64': 0.28.2
      '@esbuild/linux-arm': 0.28.2
      '@esbuild/linux-arm64': 0.28.2
      '@esbuild/linux-ia32': 0.28.2
      '@esbuild/linux-loong64': 0.28.2
      '@esbuild/linux-mips64el': 0.28.2
      '@esbuild/linux-ppc64': 0.28.2
      '@esbuild/linux-riscv64': 0.28.2
      '@esbuild/linux-s390x': 0.28.2
      '@esbuild/linux-x64': 0.28.2
      '@esbuild/netbsd-arm64': 0.28.2
      '@esbuild/netbsd-x64': 0.28.2
      '@esbuild/openbsd-arm64': 0.28.2
      '@esbuild/openbsd-x64': 0.28.2
      '@esbuild/openharmony-arm64': 0.28.2
      '@esbuild/sunos-x64': 0.28.2
      '@esbuild/win32-arm64': 0.28.2
      '@esbuild/win32-ia32': 0.28.2
      '@esbuild/win32-x64': 0.28.2

  escalade@3.2.0: {}

  escape-html@1.0.3: {}

  esprima@4.0.1: {}

  estree-walker@3.0.3:
    dependencies:
      '@types/estree': 1.0.11

  etag@1.8.1: {}

  event-target-shim@5.0.1: {}

  events-universal@1.0.1:
    dependencies:
      bare-events: 2.10.3
    transitivePeerDependencies:
      - bare-abort-controller

  events@3.3.0: {}

  expect-type@1.4.0: {}

  express-rate-limit@5.5.1: {}

  express@4.22.1(supports-color@7.2.0):
    dependencies:
      accepts: 1.3.9
      array-flatten: 1.1.1
      body-parser: 1.20.9(supports-color@7.2.0)
      content-disposition: 0.5.4
      content-type: 1.0.5
      cookie: 0.7.2
      cookie-signature: 1.0.7
      debug: 2.6.9(supports-color@7.2.0)
      depd: 2.0.0
      encodeurl: 2.0.3
      escape-html: 1.0.3
      etag: 1.8.1
      finalhandler: 1.3.2(supports-color@7.2.0)
      fresh: 0.5.2
      http-errors: 2.0.1
      merge-descriptors: 1.0.3
      methods: 1.1.2
      on-finished: 2.4.2
      parseurl: 1.3.3
      path-to-regexp: 0.1.13
      proxy-addr: 2.0.8
      qs: 6.14.4
      range-parser: 1.2.1
      safe-buffer: 5.2.1
      send: 0.19.2(supports-color@7.2.0)
      serve-static: 1.16.3(supports-color@7.2.0)
      setprototypeof: 1.2.0
      statuses: 2.0.2
      type-is: 1.6.18
      utils-merge: 1.0.1
      vary: 1.1.2
    transitivePeerDependencies:
      - supports-color

  express@4.22.2(supports-color@7.2.0):
    dependencies:
      accepts: 1.3.9
      array-flatten: 1.1.1
      body-parser: 1.20.9(supports-color@7.2.0)
      content-disposition: 0.5.4
      content-type: 1.0.5
      cookie: 0.7.2
      cookie-signature: 1.0.7
      debug: 2.6.9(supports-color@7.2.0)
      depd: 2.0.0
      encodeurl: 2.0.3
      escape-html: 1.0.3
      etag: 1.8.1
      finalhandler: 1.3.2(supports-color@7.2.0)
      fresh: 0.5.2
      http-errors: 2.0.1
      merge-descriptors: 1.0.3
      methods: 1.1.2
      on-finished: 2.4.2
      parseurl: 1.3.3
      path-to-regexp: 0.1.13
      proxy-addr: 2.0.8
      qs: 6.15.5
      range-parser: 1.2.1
      safe-buffer: 5.2.1
      send: 0.19.2(supports-color@7.2.0)
      serve-static: 1.16.3(supports-color@7.2.0)
      setprototypeof: 1.2.0
      statuses: 2.0.2
      type-is: 1.6.18
      utils-merge: 1.0.1
      vary: 1.1.2
    transitivePeerDependencies:
      - supports-color

  extend@3.0.2: {}

  extendable-error@0.1.7: {}

  extsprintf@1.3.0: {}

  fast-check@4.11.1:
    dependencies:
      pure-rand: 8.4.2

  fast-copy@4.3.5: {}

  fast-decode-uri-component@1.0.1: {}

  fast-deep-equal@3.1.3: {}

  fast-fifo@1.3.2: {}

  fast-glob@3.3.3:
    dependencies:
      '@nodelib/fs.stat': 2.0.5
      '@nodelib/fs.walk': 1.2.8
      glob-parent: 5.1.2
      merge2: 1.4.1
      micromatch: 4.0.8

  fast-json-stringify@6.4.0:
    dependencies:
      '@fastify/merge-json-schemas': 0.2.2
      ajv: 8.20.0
      ajv-formats: 3.0.1(ajv@8.20.0)
      fast-uri: 3.1.9
      json-schema-ref-resolver: 3.0.1
      rfdc: 1.4.1

  fast-json-stringify@7.4.2:
    dependencies:
      '@fastify/merge-json-schemas': 0.2.2
      ajv: 8.20.0
      ajv-formats: 3.0.1(ajv@8.20.0)
      fast-uri: 4.2.4
      json-schema-ref-resolver: 3.0.1
      rfdc: 1.4.1

  fast-jwt@6.3.7:
    dependencies:
      '@lukeed/ms': 2.0.2
      asn1.js: 5.4.1
      ecdsa-sig-formatter: 1.0.11
      mnemonist: 0.40.8
      safe-regex2: 5.1.2

  fast-querystring@1.1.2:
    dependencies:
      fast-decode-uri-component: 1.0.1

  fast-safe-stringify@2.1.1: {}

  fast-uri@3.1.9: {}

  fast-uri@4.2.4: {}

  fast-xml-builder@1.3.2:
    dependencies:
      path-expression-matcher: 1.6.2
      xml-naming: 0.3.1

  fast-xml-parser@5.12.1:
    dependencies:
      '@nodable/entities': 3.1.0
      fast-xml-builder: 1.3.2
      is-unsafe: 2.0.3
      path-expression-matcher: 1.6.2
      strnum: 2.5.1
      xml-naming: 0.3.1

  fastest-levenshtein@1.0.16: {}

  fastfall@1.5.1:
    dependencies:
      reusify: 1.1.0

  fastify-jwt-jwks@3.1.2:
    dependencies:
      '@fastify/cookie': 11.1.6
      '@fastify/jwt': 10.2.9
      fastify-plugin: 6.0.1
      http-errors: 2.0.1
      node-cache: 5.1.2

  fastify-plugin@5.0.1: {}

  fastify-plugin@6.0.1: {}

  fastify@5.8.5:
    dependencies:
      '@fastify/ajv-compiler': 4.0.9
      '@fastify/error': 4.3.0
      '@fastify/fast-json-stringify-compiler': 5.2.0
      '@fastify/proxy-addr': 5.1.3
      abstract-logging: 2.0.1
      avvio: 9.3.1
      fast-json-stringify: 6.4.0
      find-my-way: 9.10.2
      light-my-request: 6.8.4
      pino: 9.14.0
      process-warning: 5.1.1
      rfdc: 1.4.1
      secure-json-parse: 4.1.1
      semver: 7.8.6
      toad-cache: 3.7.4

  fastparallel@2.4.1:
    dependencies:
      reusify: 1.1.0
      xtend: 4.0.2

  fastq@1.20.5:
    dependencies:
      reusify: 1.1.0

  fastseries@1.7.2:
    dependencies:
      reusify: 1.1.0
      xtend: 4.0.2

  fdir@6.5.0(picomatch@4.0.7):
    optionalDependencies:
      picomatch: 4.0.7

  fflate@0.8.4: {}

  fill-range@7.1.1:
    dependencies:
      to-regex-range: 5.0.1

  finalhandler@1.3.2(supports-color@7.2.0):
    dependencies:
      debug: 2.6.9(supports-color@7.2.0)
      encodeurl: 2.0.3
      escape-html: 1.0.3
      on-finished: 2.4.2
      parseurl: 1.3.3
      statuses: 2.0.2
      unpipe: 1.0.0
    transitivePeerDependencies:
      - supports-color

  find-my-way@9.10.2:
    dependencies:
      fast-deep-equal: 3.1.3
      fast-querystring: 1.1.2
      safe-regex2: 5.1.2

  find-up@4.1.0:
    dependencies:
      locate-path: 5.0.0
      path-exists: 4.0.0

  flatbuffers@25.9.23: {}

  forever-agent@0.6.1: {}

  form-data-encoder@1.7.2: {}

  form-data@2.5.7:
    dependencies:
      asynckit: 0.4.0
      combined-stream: 1.0.8
      es-set-tostringtag: 2.1.0
      hasown: 2.0.4
      mime-types: 2.1.35
      safe-buffer: 5.2.1

  form-data@4.0.7:
    dependencies:
      asynckit: 0.4.0
      combined-stream: 1.0.8
      es-set-tostringtag: 2.1.0
      hasown: 2.0.4
      mime-types: 2.1.35

  forwarded@0.2.0: {}

  fresh@0.5.2: {}

  fresh@2.0.0: {}

  fs-blob-store@6.0.0:
    dependencies:
      duplexify: 4.1.3
      end-of-stream: 1.4.5
      lru-cache: 6.0.0
      mkdirp-classic: 0.5.3

  fs-extra@7.0.1:
    dependencies:
      graceful-fs: 4.2.12
      jsonfile: 4.0.0
      universalify: 0.1.2

  fs-extra@8.1.0:
    dependencies:
      graceful-fs: 4.2.12
      jsonfile: 4.0.0
      universalify: 0.1.2

  fsevents@2.3.3:
    optional: true

  function-bind@1.1.2: {}

  fuse.js@7.3.0: {}

  gaxios@6.7.1(supports-color@7.2.0):
    dependencies:
      extend: 3.0.2
      https-proxy-agent: 7.0.6(supports-color@7.2.0)
      is-stream: 2.0.1
      node-fetch: 2.7.0
      uuid: 9.0.1
    transitivePeerDependencies:
      - encoding
      - supports-color

  gcp-metadata@6.1.1(supports-color@7.2.0):
    dependencies:
      gaxios: 6.7.1(supports-color@7.2.0)
      google-logging-utils: 0.0.2
      json-bigint: 1.0.0
    transitivePeerDependencies:
      - encoding
      - supports-color

  generator-function@2.0.1: {}

  get-caller-file@2.0.5: {}

  get-intrinsic@1.3.1:
    dependencies:
      async-function: 1.0.0
      async-generator-function: 1.0.0
      call-bind-apply-helpers: 1.0.2
      es-define-property: 1.0.1
      es-errors: 1.3.0
      es-object-atoms: 1.1.2
      function-bind: 1.1.2
      generator-function: 2.0.1
      get-proto: 1.0.1
      gopd: 1.2.0
      has-symbols: 1.1.0
      hasown: 2.0.4
      math-intrinsics: 1.1.0

  get-proto@1.0.1:
    dependencies:
      dunder-proto: 1.0.1
      es-object-atoms: 1.1.2

  get-stream@5.2.0:
    dependencies:
      pump: 3.0.4

  get-stream@6.0.1: {}

  getpass@0.1.7:
    dependencies:
      assert-plus: 1.0.0

  glob-parent@5.1.2:
    dependencies:
      is-glob: 4.0.3

  globby@11.1.0:
    dependencies:
      array-union: 2.1.0
      dir-glob: 3.0.1
      fast-glob: 3.3.3
      ignore: 5.3.2
      merge2: 1.4.1
      slash: 3.0.0

  google-auth-library@9.15.1(supports-color@7.2.0):
    dependencies:
      base64-js: 1.5.1
      ecdsa-sig-formatter: 1.0.11
      gaxios: 6.7.1(supports-color@7.2.0)
      gcp-metadata: 6.1.1(supports-color@7.2.0)
      gtoken: 7.1.0(supports-color@7.2.0)
      jws: 4.0.1
    transitivePeerDependencies:
      - encoding
      - supports-color

  google-logging-utils@0.0.2: {}

  gopd@1.2.0: {}

  got-cjs@12.5.4:
    dependencies:
      '@sindresorhus/is': 4.6.0
      '@szmarczak/http-timer': 4.0.6
      '@types/responselike': 1.0.0
      cacheable-lookup: 6.1.0
      cacheable-request: 7.0.2
      decompress-response: 6.0.0
      form-data-encoder: 1.7.2
      get-stream: 6.0.1
      http2-wrapper: 2.2.4
      lowercase-keys: 2.0.0
      p-cancelable: 2.1.1
      responselike: 2.0.1

  graceful-fs@4.2.10: {}

  graceful-fs@4.2.12: {}

  gtoken@7.1.0(supports-color@7.2.0):
    dependencies:
      gaxios: 6.7.1(supports-color@7.2.0)
      jws: 4.0.1
    transitivePeerDependencies:
      - encoding
      - supports-color

  gunzip-maybe@1.4.2:
    dependencies:
      browserify-zlib: 0.1.4
      is-deflate: 1.0.0
      is-gzip: 1.0.0
      peek-stream: 1.1.3
      pumpify: 1.5.1
      through2: 2.0.5

  handlebars@4.7.9:
    dependencies:
      minimist: 1.2.8
      neo-async: 2.6.2
      source-map: 0.6.1
      wordwrap: 1.0.0
    optionalDependencies:
      uglify-js: 3.19.3

  has-flag@4.0.0: {}

  has-symbols@1.1.0: {}

  has-tostringtag@1.0.2:
    dependencies:
      has-symbols: 1.1.0

  hasown@2.0.4:
    dependencies:
      function-bind: 1.1.2

  help-me@5.0.0: {}

  highlight.js@10.7.3: {}

  hpagent@1.2.0: {}

  html-entities@2.6.1: {}

  http-cache-semantics@4.3.0: {}

  http-errors@2.0.1:
    dependencies:
      depd: 2.0.0
      inherits: 2.0.4
      setprototypeof: 1.2.0
      statuses: 2.0.2
      toidentifier: 1.0.1

  http-proxy-agent@5.0.0(supports-color@7.2.0):
    dependencies:
      '@tootallnate/once': 2.0.1
      agent-base: 6.0.2(supports-color@7.2.0)
      debug: 4.4.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  http-proxy-agent@7.0.2(supports-color@7.2.0):
    dependencies:
      agent-base: 7.1.4
      debug: 4.4.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  http-signature@1.4.0:
    dependencies:
      assert-plus: 1.0.0
      jsprim: 2.0.2
      sshpk: 1.18.0

  http-status-codes@2.3.0: {}

  http2-wrapper@2.2.4:
    dependencies:
      quick-lru: 5.1.1
      resolve-alpn: 1.2.1

  https-proxy-agent@5.0.1(supports-color@7.2.0):
    dependencies:
      agent-base: 6.0.2(supports-color@7.2.0)
      debug: 4.4.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  https-proxy-agent@7.0.6(supports-color@7.2.0):
    dependencies:
      agent-base: 7.1.4
      debug: 4.4.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  human-id@4.2.2: {}

  hyperid@3.1.1:
    dependencies:
      uuid: 8.3.2
      uuid-parse: 1.1.0

  iconv-lite@0.4.24:
    dependencies:
      safer-buffer: 2.1.2

  iconv-lite@0.7.3:
    dependencies:
      safer-buffer: 2.1.2

  ieee754@1.2.1: {}

  ignore@5.3.2: {}

  inherits@2.0.4: {}

  ini@1.3.8: {}

  ip-address@10.7.8: {}

  ipaddr.js@1.9.1: {}

  ipaddr.js@2.5.0: {}

  is-deflate@1.0.0: {}

  is-extglob@2.1.1: {}

  is-fullwidth-code-point@3.0.0: {}

  is-glob@4.0.3:
    dependencies:
      is-extglob: 2.1.1

  is-gzip@1.0.0: {}

  is-number@7.0.0: {}

  is-promise@2.2.2: {}

  is-stream@2.0.1: {}

  is-subdir@1.2.0:
    dependencies:
      better-path-resolve: 1.0.0

  is-typedarray@1.0.0: {}

  is-unsafe@2.0.3: {}

  is-windows@1.0.2: {}

  isarray@1.0.0: {}

  isexe@2.0.0: {}

  isomorphic-ws@5.0.0(ws@8.23.4):
    dependencies:
      ws: 8.23.4

  isstream@0.1.2: {}

  jose@6.3.1: {}

  joycon@3.1.1: {}

  js-yaml@3.15.3:
    dependencies:
      argparse: 1.0.10
      esprima: 4.0.1

  js-yaml@4.1.1:
    dependencies:
      argparse: 2.0.1

  js-yaml@4.3.3:
    dependencies:
      argparse: 2.0.1

  js-yaml@5.6.1:
    dependencies:
      argparse: 3.0.5

  jsbn@0.1.1: {}

  jsep@1.6.0: {}

  json-bigint@1.0.0:
    dependencies:
      bignumber.js: 9.3.1

  json-buffer@3.0.1: {}

  json-schema-ref-resolver@3.0.1:
    dependencies:
      dequal: 2.0.3

  json-schema-to-typescript@16.0.0:
    dependencies:
      '@apidevtools/json-schema-ref-parser': 11.9.3
      '@types/json-schema': 7.0.15
      '@types/lodash': 4.17.28
      js-yaml: 5.6.1
      lodash: 4.18.1
      minimist: 1.2.8
      prettier: 3.10.3
      tinyglobby: 0.2.17

  json-schema-traverse@1.0.0: {}

  json-schema@0.4.0: {}

  json-stringify-safe@5.0.1: {}

  json-with-bigint@3.5.14: {}

  jsonfile@4.0.0:
    optionalDependencies:
      graceful-fs: 4.2.12

  jsonparse@1.3.1: {}

  jsonpath-plus@10.4.0:
    dependencies:
      '@jsep-plugin/assignment': 1.4.0(jsep@1.6.0)
      '@jsep-plugin/regex': 1.1.0(jsep@1.6.0)
      jsep: 1.6.0

  jsonwebtoken@9.0.3:
    dependencies:
      jws: 4.0.1
      lodash.includes: 4.3.0
      lodash.isboolean: 3.0.3
      lodash.isinteger: 4.0.4
      lodash.isnumber: 3.0.3
      lodash.isplainobject: 4.0.6
      lodash.isstring: 4.0.1
      lodash.once: 4.1.1
      ms: 2.1.3
      semver: 7.8.5

  jsprim@2.0.2:
    dependencies:
      assert-plus: 1.0.0
      extsprintf: 1.3.0
      json-schema: 0.4.0
      verror: 1.10.0

  jwa@2.0.1:
    dependencies:
      buffer-equal-constant-time: 1.0.1
      ecdsa-sig-formatter: 1.0.11
      safe-buffer: 5.2.1

  jws@4.0.1:
    dependencies:
      jwa: 2.0.1
      safe-buffer: 5.2.1

  keyv@4.5.4:
    dependencies:
      json-buffer: 3.0.1

  light-my-request@6.8.4:
    dependencies:
      '@fastify/deepmerge': 3.2.4
      cookie: 2.0.2
      process-warning: 5.1.1
      set-cookie-parser: 4.1.1

  lightningcss-android-arm64@1.33.0:
    optional: true

  lightningcss-darwin-arm64@1.33.0:
    optional: true

  lightningcss-darwin-x64@1.33.0:
    optional: true

  lightningcss-freebsd-x64@1.33.0:
    optional: true

  lightningcss-linux-arm-gnueabihf@1.33.0:
    optional: true

  lightningcss-linux-arm64-gnu@1.33.0:
    optional: true

  lightningcss-linux-arm64-musl@1.33.0:
    optional: true

  lightningcss-linux-x64-gnu@1.33.0:
    optional: true

  lightningcss-linux-x64-musl@1.33.0:
    optional: true

  lightningcss-win32-arm64-msvc@1.33.0:
    optional: true

  lightningcss-win32-x64-msvc@1.33.0:
    optional: true

  lightningcss@1.33.0:
    dependencies:
      detect-libc: 2.1.2
    optionalDependencies:
      lightningcss-android-arm64: 1.33.0
      lightningcss-darwin-arm64: 1.33.0
      lightningcss-darwin-x64: 1.33.0
      lightningcss-freebsd-x64: 1.33.0
      lightningcss-linux-arm-gnueabihf: 1.33.0
      lightningcss-linux-arm64-gnu: 1.33.0
      lightningcss-linux-arm64-musl: 1.33.0
      lightningcss-linux-x64-gnu: 1.33.0
      lightningcss-linux-x64-musl: 1.33.0
      lightningcss-win32-arm64-msvc: 1.33.0
      lightningcss-win32-x64-msvc: 1.33.0

  locate-path@5.0.0:
    dependencies:
      p-locate: 4.1.0

  lockfile@1.0.4:
    dependencies:
      signal-exit: 3.0.7

  lodash.includes@4.3.0: {}

  lodash.isboolean@3.0.3: {}

  lodash.isinteger@4.0.4: {}

  lodash.isnumber@3.0.3: {}

  lodash.isplainobject@4.0.6: {}

  lodash.isstring@4.0.1: {}

  lodash.once@4.1.1: {}

  lodash.startcase@4.4.0: {}

  lodash@4.18.1: {}

  lowdb@1.0.0:
    dependencies:
      graceful-fs: 4.2.12
      is-promise: 2.2.2
      lodash: 4.18.1
      pify: 3.0.0
      steno: 0.4.4

  lowercase-keys@2.0.0: {}

  lru-cache@11.6.6: {}

  lru-cache@6.0.0:
    dependencies:
      yallist: 4.0.0

  lru-cache@7.18.3: {}

  magic-string@0.30.21:
    dependencies:
      '@jridgewell/sourcemap-codec': 1.6.0

  marked-terminal@7.3.1(marked@9.1.6):
    dependencies:
      ansi-escapes: 7.3.0
      ansi-regex: 6.6.0
      chalk: 5.6.2
      cli-highlight: 2.1.11
      cli-table3: 0.6.5
      marked: 9.1.6
      node-emoji: 2.2.0
      supports-hyperlinks: 3.2.0

  marked@9.1.6: {}

  math-intrinsics@1.1.0: {}

  media-typer@0.3.0: {}

  merge-descriptors@1.0.3: {}

  merge2@1.4.1: {}

  methods@1.1.2: {}

  micromatch@4.0.8:
    dependencies:
      braces: 3.0.3
      picomatch: 2.3.2

  mime-db@1.52.0: {}

  mime-db@1.54.0: {}

  mime-types@2.1.35:
    dependencies:
      mime-db: 1.52.0

  mime-types@3.0.2:
    dependencies:
      mime-db: 1.54.0

  mime@1.6.0: {}

  mime@3.0.0: {}

  mimic-response@1.0.1: {}

  mimic-response@3.1.0: {}

  minimalistic-assert@1.0.1: {}

  minimatch@7.4.9:
    dependencies:
      brace-expansion: 2.1.8

  minimist@1.2.8: {}

  minipass@7.1.3: {}

  minizlib@3.1.0:
    dependencies:
      minipass: 7.1.3

  mkdirp-classic@0.5.3: {}

  mkdirp@1.0.4: {}

  mnemonist@0.40.8:
    dependencies:
      obliterator: 2.0.5

  mri@1.2.0: {}

  ms@2.0.0: {}

  ms@2.1.3: {}

  mz@2.7.0:
    dependencies:
      any-promise: 1.3.0
      object-assign: 4.1.1
      thenify-all: 1.6.0

  nanoid@3.3.20: {}

  napi-windows-process-start-time@0.1.0:
    optional: true

  negotiator@0.6.5: {}

  neo-async@2.6.2: {}

  node-cache@5.1.2:
    dependencies:
      clone: 2.1.2

  node-emoji@2.2.0:
    dependencies:
      '@sindresorhus/is': 4.6.0
      char-regex: 1.0.2
      emojilib: 2.4.0
      skin-tone: 2.0.0

  node-fetch@2.6.7:
    dependencies:
      whatwg-url: 5.0.0

  node-fetch@2.7.0:
    dependencies:
      whatwg-url: 5.0.0

  normalize-url@6.1.0: {}

  oauth4webapi@3.8.9: {}

  object-assign@4.1.1: {}

  object-inspect@1.14.0: {}

  obliterator@2.0.5: {}

  obug@2.2.1: {}

  on-exit-leak-free@2.1.2: {}

  on-finished@2.4.2:
    dependencies:
      ee-first: 1.1.1

  on-headers@1.1.0: {}

  once@1.4.0:
    dependencies:
      wrappy: 1.0.2

  openid-client@6.9.1:
    dependencies:
      jose: 6.3.1
      oauth4webapi: 3.8.9

  outdent@0.5.0: {}

  p-cancelable@2.1.1: {}

  p-filter@2.1.0:
    dependencies:
      p-map: 2.1.0

  p-limit@2.3.0:
    dependencies:
      p-try: 2.2.0

  p-limit@3.1.0:
    dependencies:
      yocto-queue: 0.1.0

  p-locate@4.1.0:
    dependencies:
      p-limit: 2.3.0

  p-map@2.1.0: {}

  p-map@7.1.2: {}

  p-try@2.2.0: {}

  package-manager-detector@0.2.11:
    dependencies:
      quansync: 0.2.11

  package-manager-detector@1.10.0: {}

  pako@0.2.9: {}

  parse5-htmlparser2-tree-adapter@6.0.1:
    dependencies:
      parse5: 6.0.1

  parse5@5.1.1: {}

  parse5@6.0.1: {}

  parseurl@1.3.3: {}

  path-exists@4.0.0: {}

  path-expression-matcher@1.6.2: {}

  path-key@3.1.1: {}

  path-to-regexp@0.1.13: {}

  path-type@4.0.0: {}

  pathe@2.0.3: {}

  peek-stream@1.1.3:
    dependencies:
      buffer-from: 1.1.2
      duplexify: 3.7.1
      through2: 2.0.5

  performance-now@2.1.0: {}

  picocolors@1.1.1: {}

  picomatch@2.3.2: {}

  picomatch@4.0.7: {}

  pify@3.0.0: {}

  pify@4.0.1: {}

  pino-abstract-transport@1.2.0:
    dependencies:
      readable-stream: 4.8.0
      split2: 4.2.0

  pino-abstract-transport@2.0.0:
    dependencies:
      split2: 4.2.0

  pino-abstract-transport@3.0.0:
    dependencies:
      split2: 4.2.0

  pino-pretty@13.2.0:
    dependencies:
      colorette: 2.0.20
      dateformat: 4.6.3
      fast-copy: 4.3.5
      fast-safe-stringify: 2.1.1
      help-me: 5.0.0
      joycon: 3.1.1
      minimist: 1.2.8
      on-exit-leak-free: 2.1.2
      pino-abstract-transport: 3.0.0
      pump: 3.0.4
      secure-json-parse: 4.1.1
      sonic-boom: 5.0.2
      strip-json-comments: 5.1.0

  pino-std-serializers@7.1.0: {}

  pino@9.14.0:
    dependencies:
      '@pinojs/redact': 0.4.0
      atomic-sleep: 1.0.0
      on-exit-leak-free: 2.1.2
      pino-abstract-transport: 2.0.0
      pino-std-serializers: 7.1.0
      process-warning: 5.1.1
      quick-format-unescaped: 4.0.4
      real-require: 0.2.0
      safe-stable-stringify: 2.5.0
      sonic-boom: 4.2.1
      thread-stream: 3.2.0

  playwright-core@1.66.1: {}

  postcss@8.5.35:
    dependencies:
      nanoid: 3.3.20
      picocolors: 1.1.1
      source-map-js: 1.3.0

  prettier@2.8.8: {}

  prettier@3.10.3: {}

  process-nextick-args@2.0.1: {}

  process-warning@1.0.0: {}

  process-warning@5.1.1: {}

  process@0.11.10: {}

  proto-list@1.2.4: {}

  proxy-addr@2.0.8:
    dependencies:
      forwarded: 0.2.0
      ipaddr.js: 1.9.1

  publint@0.3.25:
    dependencies:
      '@publint/pack': 0.1.7
      package-manager-detector: 1.10.0
      picocolors: 1.1.1
      sade: 1.8.1

  pump@2.0.1:
    dependencies:
      end-of-stream: 1.4.5
      once: 1.4.0

  pump@3.0.4:
    dependencies:
      end-of-stream: 1.4.5
      once: 1.4.0

  pumpify@1.5.1:
    dependencies:
      duplexify: 3.7.1
      inherits: 2.0.4
      pump: 2.0.1

  pure-rand@8.4.2: {}

  qs@6.14.4:
    dependencies:
      side-channel: 1.1.1

  qs@6.15.5:
    dependencies:
      es-define-property: 1.0.1
      side-channel: 1.1.1

  qs@6.16.3:
    dependencies:
      es-define-property: 1.0.1
      side-channel: 1.1.1

  quansync@0.2.11: {}

  queue-microtask@1.2.3: {}

  quick-format-unescaped@4.0.4: {}

  quick-lru@5.1.1: {}

  range-parser@1.2.1: {}

  raw-body@2.5.3:
    dependencies:
      bytes: 3.1.2
      http-errors: 2.0.1
      iconv-lite: 0.4.24
      unpipe: 1.0.0

  re2js@2.10.0: {}

  read-yaml-file@1.1.0:
    dependencies:
      graceful-fs: 4.2.12
      js-yaml: 3.15.3
      pify: 4.0.1
      strip-bom: 3.0.0

  readable-stream@2.3.8:
    dependencies:
      core-util-is: 1.0.3
      inherits: 2.0.4
      isarray: 1.0.0
      process-nextick-args: 2.0.1
      safe-buffer: 5.1.2
      string_decoder: 1.1.1
      util-deprecate: 1.0.2

  readable-stream@3.6.2:
    dependencies:
      inherits: 2.0.4
      string_decoder: 1.4.0
      util-deprecate: 1.0.2

  readable-stream@4.8.0:
    dependencies:
      abort-controller: 3.0.0
      buffer: 6.0.3
      events: 3.3.0
      process: 0.11.10
      string_decoder: 1.4.0

  real-require@0.2.0: {}

  registry-auth-token@5.1.1:
    dependencies:
      '@pnpm/npm-conf': 3.0.3

  require-directory@2.1.1: {}

  require-from-string@2.0.2: {}

  resolve-alpn@1.2.1: {}

  resolve-from@5.0.0: {}

  responselike@2.0.1:
    dependencies:
      lowercase-keys: 2.0.0

  ret@0.5.1: {}

  retry-request@7.0.2(supports-color@7.2.0):
    dependencies:
      '@types/request': 2.48.13
      extend: 3.0.2
      teeny-request: 9.0.0(supports-color@7.2.0)
    transitivePeerDependencies:
      - encoding
      - supports-color

  retry@0.13.1: {}

  reusify@1.1.0: {}

  rfc4648@1.5.4: {}

  rfdc@1.4.1: {}

  rolldown@1.5.1:
    dependencies:
      '@oxc-project/types': 0.163.0
      '@rolldown/pluginutils': 1.1.2
    optionalDependencies:
      '@rolldown/binding-android-arm-eabi': 1.5.1
      '@rolldown/binding-android-arm64': 1.5.1
      '@rolldown/binding-darwin-arm64': 1.5.1
      '@rolldown/binding-darwin-x64': 1.5.1
      '@rolldown/binding-freebsd-x64': 1.5.1
      '@rolldown/binding-linux-arm-gnueabihf': 1.5.1
      '@rolldown/binding-linux-arm64-gnu': 1.5.1
      '@rolldown/binding-linux-arm64-musl': 1.5.1
      '@rolldown/binding-linux-ppc64-gnu': 1.5.1
      '@rolldown/binding-linux-s390x-gnu': 1.5.1
      '@rolldown/binding-linux-x64-gnu': 1.5.1
      '@rolldown/binding-linux-x64-musl': 1.5.1
      '@rolldown/binding-openharmony-arm64': 1.5.1
      '@rolldown/binding-wasm32-wasi': 1.5.1
      '@rolldown/binding-win32-arm64-msvc': 1.5.1
      '@rolldown/binding-win32-x64-msvc': 1.5.1

  run-parallel@1.2.0:
    dependencies:
      queue-microtask: 1.2.3

  sade@1.8.1:
    dependencies:
      mri: 1.2.0

  safe-buffer@5.1.2: {}

  safe-buffer@5.2.1: {}

  safe-regex2@5.1.2:
    dependencies:
      ret: 0.5.1

  safe-stable-stringify@2.5.0: {}

  safer-buffer@2.1.2: {}

  sanitize-filename@1.6.4:
    dependencies:
      truncate-utf8-bytes: 1.0.2

  secure-json-parse@4.1.1: {}

  semver@7.7.4: {}

  semver@7.8.5: {}

  semver@7.8.6: {}

  send@0.19.2(supports-color@7.2.0):
    dependencies:
      debug: 2.6.9(supports-color@7.2.0)
      depd: 2.0.0
      destroy: 1.2.0
      encodeurl: 2.0.3
      escape-html: 1.0.3
      etag: 1.8.1
      fresh: 0.5.2
      http-errors: 2.0.1
      mime: 1.6.0
      ms: 2.1.3
      on-finished: 2.4.2
      range-parser: 1.2.1
      statuses: 2.0.2
    transitivePeerDependencies:
      - supports-color

  send@1.2.1(supports-color@7.2.0):
    dependencies:
      debug: 4.4.3(supports-color@7.2.0)
      encodeurl: 2.0.3
      escape-html: 1.0.3
      etag: 1.8.1
      fresh: 2.0.0
      http-errors: 2.0.1
      mime-types: 3.0.2
      ms: 2.1.3
      on-finished: 2.4.2
      range-parser: 1.2.1
      statuses: 2.0.2
    transitivePeerDependencies:
      - supports-color

  serve-static@1.16.3(supports-color@7.2.0):
    dependencies:
      encodeurl: 2.0.3
      escape-html: 1.0.3
      parseurl: 1.3.3
      send: 0.19.2(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  set-cookie-parser@4.1.1: {}

  setprototypeof@1.2.0: {}

  shebang-command@2.0.0:
    dependencies:
      shebang-regex: 3.0.0

  shebang-regex@3.0.0: {}

  side-channel-list@1.0.1:
    dependencies:
      es-errors: 1.3.0
      object-inspect: 1.14.0

  side-channel-map@1.0.1:
    dependencies:
      call-bound: 1.0.4
      es-errors: 1.3.0
      get-intrinsic: 1.3.1
      object-inspect: 1.14.0

  side-channel-weakmap@1.0.2:
    dependencies:
      call-bound: 1.0.4
      es-errors: 1.3.0
      get-intrinsic: 1.3.1
      object-inspect: 1.14.0
      side-channel-map: 1.0.1

  side-channel@1.1.1:
    dependencies:
      es-errors: 1.3.0
      object-inspect: 1.14.0
      side-channel-list: 1.0.1
      side-channel-map: 1.0.1
      side-channel-weakmap: 1.0.2

  siginfo@2.0.0: {}

  signal-exit@3.0.7: {}

  signal-exit@4.1.0: {}

  skin-tone@2.0.0:
    dependencies:
      unicode-emoji-modifier-base: 1.0.0

  slash@3.0.0: {}

  smart-buffer@4.2.0: {}

  socks-proxy-agent@8.0.5(supports-color@7.2.0):
    dependencies:
      agent-base: 7.1.4
      debug: 4.4.3(supports-color@7.2.0)
      socks: 2.8.11
    transitivePeerDependencies:
      - supports-color

  socks@2.8.11:
    dependencies:
      ip-address: 10.7.8
      smart-buffer: 4.2.0

  sonic-boom@3.8.1:
    dependencies:
      atomic-sleep: 1.0.0

  sonic-boom@4.2.1:
    dependencies:
      atomic-sleep: 1.0.0

  sonic-boom@5.0.2:
    dependencies:
      atomic-sleep: 1.0.0

  source-map-js@1.3.0: {}

  source-map@0.6.1: {}

  spawndamnit@3.0.1:
    dependencies:
      cross-spawn: 7.1.2
      signal-exit: 4.1.0

  split2@4.2.0: {}

  sprintf-js@1.0.3: {}

  sshpk@1.18.0:
    dependencies:
      asn1: 0.2.6
      assert-plus: 1.0.0
      bcrypt-pbkdf: 1.0.2
      dashdash: 1.14.1
      ecc-jsbn: 0.1.2
      getpass: 0.1.7
      jsbn: 0.1.1
      safer-buffer: 2.1.2
      tweetnacl: 0.14.5

  stackback@0.0.2: {}

  statuses@2.0.2: {}

  std-env@4.3.0: {}

  steed@1.1.3:
    dependencies:
      fastfall: 1.5.1
      fastparallel: 2.4.1
      fastq: 1.20.5
      fastseries: 1.7.2
      reusify: 1.1.0

  steno@0.4.4:
    dependencies:
      graceful-fs: 4.2.12

  stream-browserify@3.0.0:
    dependencies:
      inherits: 2.0.4
      readable-stream: 3.6.2

  stream-buffers@3.0.3: {}

  stream-events@1.0.5:
    dependencies:
      stubs: 3.0.0

  stream-shift@1.0.3: {}

  streamx@2.28.1:
    dependencies:
      events-universal: 1.0.1
      fast-fifo: 1.3.2
      text-decoder: 1.2.7
    transitivePeerDependencies:
      - bare-abort-controller
      - react-native-b4a

  string-width@4.2.3:
    dependencies:
      emoji-regex: 8.0.0
      is-fullwidth-code-point: 3.0.0
      strip-ansi: 6.0.1

  string_decoder@1.1.1:
    dependencies:
      safe-buffer: 5.1.2

  string_decoder@1.4.0:
    dependencies:
      safe-buffer: 5.2.1

  strip-ansi@6.0.1:
    dependencies:
      ansi-regex: 5.0.1

  strip-bom@3.0.0: {}

  strip-json-comments@5.1.0: {}

  strnum@2.5.1:
    dependencies:
      anynum: 1.0.1

  stubs@3.0.0: {}

  supports-color@7.2.0:
    dependencies:
      has-flag: 4.0.0

  supports-hyperlinks@3.2.0:
    dependencies:
      has-flag: 4.0.0
      supports-color: 7.2.0

  tar-fs@3.1.5(bare-buffer@3.7.4):
    dependencies:
      pump: 3.0.4
      tar-stream: 3.3.0(bare-buffer@3.7.4)
    optionalDependencies:
      bare-fs: 4.10.0(bare-buffer@3.7.4)
      bare-path: 3.1.3
    transitivePeerDependencies:
      - bare-abort-controller
      - bare-buffer
      - react-native-b4a

  tar-stream@3.1.7:
    dependencies:
      b4a: 1.9.1
      fast-fifo: 1.3.2
      streamx: 2.28.1
    transitivePeerDependencies:
      - bare-abort-controller
      - react-native-b4a

  tar-stream@3.3.0(bare-buffer@3.7.4):
    dependencies:
      b4a: 1.9.1
      bare-fs: 4.10.0(bare-buffer@3.7.4)
      fast-fifo: 1.3.2
      streamx: 2.28.1
    transitivePeerDependencies:
      - bare-abort-controller
      - bare-buffer
      - react-native-b4a

  tar@7.5.24:
    dependencies:
      '@isaacs/fs-minipass': 4.0.1
      chownr: 3.0.0
      minipass: 7.1.3
      minizlib: 3.1.0
      yallist: 5.0.0

  teeny-request@9.0.0(supports-color@7.2.0):
    dependencies:
      http-proxy-agent: 5.0.0(supports-color@7.2.0)
      https-proxy-agent: 5.0.1(supports-color@7.2.0)
      node-fetch: 2.7.0
      stream-events: 1.0.5
      uuid: 9.0.1
    transitivePeerDependencies:
      - encoding
      - supports-color

  teex@1.0.1:
    dependencies:
      streamx: 2.28.1
    transitivePeerDependencies:
      - bare-abort-controller
      - react-native-b4a

  term-size@2.2.1: {}

  text-decoder@1.2.7:
    dependencies:
      b4a: 1.9.1
    transitivePeerDependencies:
      - react-native-b4a

  thenify-all@1.6.0:
    dependencies:
      thenify: 3.3.1

  thenify@3.3.1:
    dependencies:
      any-promise: 1.3.0

  thread-stream@3.2.0:
    dependencies:
      real-require: 0.2.0

  through2@2.0.5:
    dependencies:
      readable-stream: 2.3.8
      xtend: 4.0.2

  through@2.3.8: {}

  tinybench@2.9.0: {}

  tinyexec@1.6.0: {}

  tinyglobby@0.2.17:
    dependencies:
      fdir: 6.5.0(picomatch@4.0.7)
      picomatch: 4.0.7

  tinyrainbow@3.2.1: {}

  tldts-core@6.1.86: {}

  tldts@6.1.86:
    dependencies:
      tldts-core: 6.1.86

  to-regex-range@5.0.1:
    dependencies:
      is-number: 7.0.0

  toad-cache@3.7.4: {}

  toidentifier@1.0.1: {}

  tough-cookie@5.1.2:
    dependencies:
      tldts: 6.1.86

  tr46@0.0.3: {}

  truncate-utf8-bytes@1.0.2:
    dependencies:
      utf8-byte-length: 1.0.5

  tslib@2.9.1: {}

  tsx@4.23.16:
    dependencies:
      esbuild: 0.28.2
    optionalDependencies:
      fsevents: 2.3.3

  tunnel-agent@0.6.0:
    dependencies:
      safe-buffer: 5.2.1

  turbo@2.11.14:
    optionalDependencies:
      '@turbo/darwin-64': 2.11.14
      '@turbo/darwin-arm64': 2.11.14
      '@turbo/linux-64': 2.11.14
      '@turbo/linux-arm64': 2.11.14
      '@turbo/windows-64': 2.11.14
      '@turbo/windows-arm64': 2.11.14

  turborepo-remote-cache@2.12.0(supports-color@7.2.0):
    dependencies:
      '@aws-sdk/client-s3': 3.1194.0
      '@aws-sdk/lib-storage': 3.1193.0
      '@azure/storage-blob': 12.34.0(supports-color@7.2.0)
      '@fastify/aws-lambda': 5.1.4
      '@fastify/jwt': 10.0.0
      '@google-cloud/storage': 7.22.0(supports-color@7.2.0)
      '@hapi/boom': 10.0.0
      '@sinclair/typebox': 0.25.21
      ajv: 8.18.0
      close-with-grace: 1.1.0
      env-schema: 5.2.0
      fastify: 5.8.5
      fastify-jwt-jwks: 3.1.2
      fastify-plugin: 5.0.1
      fs-blob-store: 6.0.0
      hyperid: 3.1.1
      pino: 9.14.0
      pino-pretty: 13.2.0
    transitivePeerDependencies:
      - encoding
      - supports-color

  tweetnacl@0.14.5: {}

  typanion@3.14.0: {}

  type-is@1.6.18:
    dependencies:
      media-typer: 0.3.0
      mime-types: 2.1.35

  typescript@5.4.5: {}

  typescript@5.6.1-rc: {}

  typescript@7.1.2:
    optionalDependencies:
      '@typescript/typescript-aix-ppc64': 7.1.2
      '@typescript/typescript-android-arm64': 7.1.2
      '@typescript/typescript-darwin-arm64': 7.1.2
      '@typescript/typescript-darwin-x64': 7.1.2
      '@typescript/typescript-freebsd-arm64': 7.1.2
      '@typescript/typescript-freebsd-x64': 7.1.2
      '@typescript/typescript-linux-arm': 7.1.2
      '@typescript/typescript-linux-arm64': 7.1.2
      '@typescript/typescript-linux-loong64': 7.1.2
      '@typescript/typescript-linux-mips64el': 7.1.2
      '@typescript/typescript-linux-ppc64': 7.1.2
      '@typescript/typescript-linux-riscv64': 7.1.2
      '@typescript/typescript-linux-s390x': 7.1.2
      '@typescript/typescript-linux-x64': 7.1.2
      '@typescript/typescript-netbsd-arm64': 7.1.2
      '@typescript/typescript-netbsd-x64': 7.1.2
      '@typescript/typescript-openbsd-arm64': 7.1.2
      '@typescript/typescript-openbsd-x64': 7.1.2
      '@typescript/typescript-sunos-x64': 7.1.2
      '@typescript/typescript-win32-arm64': 7.1.2
      '@typescript/typescript-win32-x64': 7.1.2

  uglify-js@3.19.3:
    optional: true

  undici-types@6.21.0: {}

  undici-types@7.24.6: {}

  undici@7.30.5: {}

  unicode-emoji-modifier-base@1.0.0: {}

  universalify@0.1.2: {}

  unix-crypt-td-js@1.1.4: {}

  unpipe@1.0.0: {}

  utf8-byte-length@1.0.5: {}

  util-deprecate@1.0.2: {}

  utils-merge@1.0.1: {}

  uuid-parse@1.1.0: {}

  uuid@8.3.2: {}

  uuid@9.0.1: {}

  validate-npm-package-name@5.0.1: {}

  validator@13.15.26: {}

  vary@1.1.2: {}

  verdaccio-audit@13.0.3(supports-color@7.2.0):
    dependencies:
      '@verdaccio/config': 8.1.2(supports-color@7.2.0)
      '@verdaccio/core': 8.1.2
      express: 4.22.1(supports-color@7.2.0)
      https-proxy-agent: 5.0.1(supports-color@7.2.0)
      node-fetch: 2.6.7
    transitivePeerDependencies:
      - encoding
      - supports-color

  verdaccio-htpasswd@13.0.3(supports-color@7.2.0):
    dependencies:
      '@verdaccio/core': 8.1.2
      '@verdaccio/file-locking': 13.0.1
      apache-md5: 1.1.8
      bcryptjs: 2.4.3
      debug: 4.4.3(supports-color@7.2.0)
      http-errors: 2.0.1
      unix-crypt-td-js: 1.1.4
    transitivePeerDependencies:
      - supports-color

  verdaccio@6.8.0(supports-color@7.2.0)(typanion@3.14.0):
    dependencies:
      '@cypress/request': 3.0.10
      '@verdaccio/auth': 8.0.4(supports-color@7.2.0)
      '@verdaccio/config': 8.1.2(supports-color@7.2.0)
      '@verdaccio/core': 8.1.2
      '@verdaccio/hooks': 8.0.4(supports-color@7.2.0)
      '@verdaccio/loaders': 8.0.3(supports-color@7.2.0)
      '@verdaccio/local-storage-legacy': 11.3.4(supports-color@7.2.0)
      '@verdaccio/logger': 8.0.3(supports-color@7.2.0)
      '@verdaccio/middleware': 8.0.5(supports-color@7.2.0)
      '@verdaccio/package-filter': 13.0.3(supports-color@7.2.0)
      '@verdaccio/search-indexer': 8.0.2(supports-color@7.2.0)
      '@verdaccio/signature': 8.0.3(supports-color@7.2.0)
      '@verdaccio/streams': 10.2.5
      '@verdaccio/tarball': 13.0.3(supports-color@7.2.0)
      '@verdaccio/ui-theme': 9.0.0-next-9.21(supports-color@7.2.0)
      '@verdaccio/url': 13.0.3(supports-color@7.2.0)
      '@verdaccio/utils': 8.1.3
      JSONStream: 1.3.5
      async: 3.2.6
      clipanion: 4.0.0-rc.4(typanion@3.14.0)
      compression: 1.8.1(supports-color@7.2.0)
      cors: 2.8.6
      debug: 4.4.3(supports-color@7.2.0)
      envinfo: 7.21.0
      express: 4.22.2(supports-color@7.2.0)
      lodash: 4.18.1
      lru-cache: 7.18.3
      mime: 3.0.0
      semver: 7.8.5
      verdaccio-audit: 13.0.3(supports-color@7.2.0)
      verdaccio-htpasswd: 13.0.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - bare-abort-controller
      - encoding
      - react-native-b4a
      - supports-color
      - typanion

  verror@1.10.0:
    dependencies:
      assert-plus: 1.0.0
      core-util-is: 1.0.2
      extsprintf: 1.3.0

  vite@8.4.5(@types/node@20.19.43)(esbuild@0.28.2)(tsx@4.23.16)(yaml@2.9.1):
    dependencies:
      lightningcss: 1.33.0
      picomatch: 4.0.7
      postcss: 8.5.35
      rolldown: 1.5.1
      tinyglobby: 0.2.17
    optionalDependencies:
      '@types/node': 20.19.43
      esbuild: 0.28.2
      fsevents: 2.3.3
      napi-windows-process-start-time: 0.1.0
      tsx: 4.23.16
      yaml: 2.9.1

  vitest@4.1.12(@types/node@20.19.43)(vite@8.4.5(@types/node@20.19.43)(esbuild@0.28.2)(tsx@4.23.16)(yaml@2.9.1)):
    dependencies:
      '@vitest/expect': 4.1.12
      '@vitest/mocker': 4.1.12(vite@8.4.5(@types/node@20.19.43)(esbuild@0.28.2)(tsx@4.23.16)(yaml@2.9.1))
      '@vitest/pretty-format': 4.1.12
      '@vitest/runner': 4.1.12
      '@vitest/snapshot': 4.1.12
      '@vitest/spy': 4.1.12
      '@vitest/utils': 4.1.12
      es-module-lexer: 2.3.2
      expect-type: 1.4.0
      magic-string: 0.30.21
      obug: 2.2.1
      pathe: 2.0.3
      picomatch: 4.0.7
      std-env: 4.3.0
      tinybench: 2.9.0
      tinyexec: 1.6.0
      tinyglobby: 0.2.17
      tinyrainbow: 3.2.1
      vite: 8.4.5(@types/node@20.19.43)(esbuild@0.28.2)(tsx@4.23.16)(yaml@2.9.1)
      why-is-node-running: 2.3.0
    optionalDependencies:
      '@types/node': 20.19.43
    transitivePeerDependencies:
      - msw

  webidl-conversions@3.0.1: {}

  whatwg-url@5.0.0:
    dependencies:
      tr46: 0.0.3
      webidl-conversions: 3.0.1

  which@2.0.2:
    dependencies:
      isexe: 2.0.0

  why-is-node-running@2.3.0:
    dependencies:
      siginfo: 2.0.0
      stackback: 0.0.2

  wordwrap@1.0.0: {}

  wrap-ansi@7.0.0:
    dependencies:
      ansi-styles: 4.3.0
      string-width: 4.2.3
      strip-ansi: 6.0.1

  wrappy@1.0.2: {}

  ws@8.23.4: {}

  xml-naming@0.3.1: {}

  xtend@4.0.2: {}

  y18n@5.0.8: {}

  yallist@4.0.0: {}

  yallist@5.0.0: {}

  yaml@2.9.1: {}

  yargs-parser@20.2.9: {}

  yargs@16.2.2:
    dependencies:
      cliui: 7.0.4
      escalade: 3.2.0
      get-caller-file: 2.0.5
      require-directory: 2.1.1
      string-width: 4.2.3
      y18n: 5.0.8
      yargs-parser: 20.2.9

  yocto-queue@0.1.0: {}

  zod@4.6.7: {}
