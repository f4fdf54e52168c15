import SwiftUI

struct Orbit: View {
    var body: some View {
        TimelineView(.animation) { _ in
            Canvas { context, size in
                let turn = Date.now.timeIntervalSinceReferenceDate / 4
                context.translateBy(x: size.width / 2, y: size.height / 2)
                context.drawLayer { layer in
                    layer.addFilter(.shadow(color: .blue, radius: 0, x: 0, y: 60, options: .shadowOnly))
                    layer.fill(Circle().path(in: CGRect(x: -20, y: -20, width: 40, height: 40)), with: .color(.red))
                }
                context.rotate(by: .radians(turn * 2 * .pi))
                if let moon = context.resolveSymbol(id: "moon") { context.draw(moon, at: CGPoint(x: 120, y: 0)) }
            } symbols: {
                Circle().fill(.yellow).frame(width: 30, height: 30).tag("moon")
            }
        }
        .background(.black)
    }
}
