import Combine
import SwiftUI

struct Ring: View {
    @Binding var progress: Float

    var body: some View {
        ZStack {
            Circle().stroke(Color(.systemGray5), lineWidth: 20)
            Circle()
                .trim(from: 0, to: CGFloat(min(progress, 1)))
                .stroke(style: StrokeStyle(lineWidth: 20, lineCap: .round, lineJoin: .round))
                .foregroundColor(.green)
                .rotationEffect(Angle(degrees: 270))
                .animation(.linear(duration: 0.2))
            HStack(alignment: .firstTextBaseline) {
                Text("\(progress * 100, specifier: "%.0f")").font(.largeTitle).bold().monospacedDigit()
                Text("%").font(.caption)
            }
        }
    }
}

struct Download: View {
    @State var progress: Float = 0
    let timer = Timer.publish(every: 1, on: .main, in: .common).autoconnect()

    var body: some View {
        Ring(progress: $progress)
            .frame(width: 200, height: 200)
            .onReceive(timer) { _ in
                progress += 0.25
                if progress >= 0.75 { timer.upstream.connect().cancel() }
            }
    }
}
