import CoreGraphics

func coreGraphicsResult() -> String {
    let path = CGMutablePath()
    path.addRect(CGRect(x: 0, y: 0, width: 10, height: 5), transform: CGAffineTransform(scaleX: 2, y: 3))
    let moved = CGPoint(x: 1, y: 2).applying(CGAffineTransform(translationX: 3, y: 4))
    return "\(path.boundingBox.height) \(path.contains(moved)) \(moved.y)"
}
