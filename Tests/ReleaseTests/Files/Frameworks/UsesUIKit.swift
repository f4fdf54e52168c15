import SwiftUI
import UIKit

struct UIKitResult: View {
    var body: some View {
        let path = UIBezierPath(rect: CGRect(x: 0, y: 0, width: 30, height: 10))
        path.apply(CGAffineTransform(scaleX: 2, y: 2))
        return Text(verbatim: "\(path.bounds.width) \(UIScreen.main.bounds.height)")
            .foregroundColor(Color(UIColor.systemBlue.withAlphaComponent(0.5)))
            .onTapGesture { UIImpactFeedbackGenerator(style: .light).impactOccurred() }
    }
}
