import SwiftUI

/// Shows a result from each of Apple's other frameworks.
struct ContentView: View {
    var body: some View {
        VStack {
            Text(verbatim: accelerateResult())
            CombineResult()
            Text(verbatim: coreGraphicsResult())
            Text(verbatim: quartzCoreResult())
            Text(verbatim: simdResult())
            UIKitResult()
        }
    }
}
