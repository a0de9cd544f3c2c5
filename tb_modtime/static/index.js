var B,jn,qc,je,Ar,To,Xn,xo,Yn,Ir,Or,Jn,zt=Symbol.for("pv"),Co={},Ro=[],jc=/^m(i|n|o|s|text|space)$/,Zn=Array.isArray,Qn=Ro.slice,it=Object.assign;function st(e){e&&e.parentNode&&e.remove()}function yo(e,t,o,n,s){var i={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:zt,__v:s||++jn,__i:-1,__u:0};return!s&&B.vnode&&B.vnode(i),i}function k(e){return e.children}function vo(e,t){this.props=e,this.context=t,this.__g=0}function at(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&at(e.__,e.__i+1)}function Fr(e){(8&e.__g||(e.__g|=8,je.push(e),To++))&&Ar==B.debounceRendering||((Ar=B.debounceRendering)||queueMicrotask)(es)}function es(){try{for(var e,t,o,n,s,i,a,l=1;je.length;)if(B.__k&&B.__k(),je.length>l&&je.sort(Xn),e=je.shift(),l=je.length,e&&8&e.__g&&(s=e.__P)&&(n=(t=e.__v).__e,i=[],a=[],(o=it({constructor:zt},t)).__v=t.__v+1,B.vnode&&B.vnode(o),$r(s,o,t,e.__n,s.namespaceURI,32&t.__u?[n]:null,i,n||at(t),32&t.__u,a),o.__v=t.__v,o.__.__k[o.__i]=o,ns(i,o,a),t.__=t.__e=null,o.__e!=n))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(To=je.length)&&(Ar||queueMicrotask)(es)}}function ts(e,t,o,n,s,i,a,l,c,p,u){var m,h,d,f,g,w,C,_=n.__k||Ro;for(Zn(t)||(t=[t]),c=Xc(o,t,_,c,w=t.length),m=0;m<w;m++)(d=o.__k[m])!=null&&(h=~d.__i&&_[d.__i]||Co,d.__i=m,C=$r(e,d,h,s,i,a,l,c,p,u),f=d.__e,(h.ref!=d.ref||8&h.__u)&&(h.ref&&Vr(h.ref,null,d,h),d.ref&&u.push(d.ref,d.__c||f,d)),g=g||f,!(4&d.__u)||d.__v&&c&&c==h.__e&&typeof d.type=="function"?typeof d.type=="function"&&C!==void 0?c=C:f&&(c=f.nextSibling):c=os(d,c,e,!h.__v),h.__&&(h.__=h.__e=null),d.__u&=-21);return o.__e=g,c}function Xc(e,t,o,n,s){var i,a,l,c,p,u,m,h,d,f=o.length,g=f,w=0,C=0,_=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=_[i]=yo(null,a):Zn(a)?a=_[i]=yo(k,{children:a}):a.constructor===zt&&a.__b?a=_[i]=yo(a.type,a.props,a.key,a.ref,a.__v):_[i]=a,c=i+w,a.__=e,a.__b=e.__b+1,l=null,~(p=a.__i=Yc(a,o,c,g))&&(g--,(l=o[p])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,p==c-1?w--:p==c+1?w++:p!=c&&(p>c?w--:w++,C=1)):(~p||(s>f?w--:s<f&&w++),typeof a.type!="function"&&(a.__u|=4))):_[i]=null;if(C){for(u=[],m=[],i=0;i<s;i++)if((a=_[i])&&16&a.__u){for(w=0,h=u.length;w<h;)u[d=w+h>>1]<a.__i?w=d+1:h=d;u[w]=a.__i,m[i]=w+1}for(w=u.length;i--;)m[i]&&(m[i]==w?w--:_[i].__u|=4)}if(g)for(i=0;i<f;i++)!(l=o[i])||2&l.__u||(l.__e==n&&(n=at(l)),Ur(l,l));return n}function os(e,t,o,n){var s,i,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=os(a,t,o,!1));return t}for(t&&!t.parentNode&&(t=at(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!n&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Yc(e,t,o,n){var s,i=e.key,a=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&a==l.type)return o;if(n>(c?1:0)){for(s=o-1;s>=0;s--)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s;for(s=o+1;s<t.length;s++)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s}return-1}function qn(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function wo(e,t,o,n,s){var i,a;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||qn(e.style,t);if(o)for(t in o)n&&o[t]===n[t]||qn(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof n=="function"||(a=Or[t]||(Or[t]=Jc(t)),(e.__a||(e.__a={}))[t]=Ir,i=t!=(t=t.replace(Yn,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function Jc(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[xo]==null)t[xo]=Ir++;else if(t[xo]<this.__a[e])return;return o(B.event?B.event(t):t)}}}function $r(e,t,o,n,s,i,a,l,c,p){var u,m,h,d,f,g,w,C,_,y,T,v,x,E,S,P,O,q,Z=t.type;if(t.constructor!==zt)return null;128&o.__u&&(c=32&o.__u,u=o.__c.__z)&&(t.__u|=c,m=i=[],u.nodeType==8?l=ko(u,i):i.push(u),l=i[0]||l),(u=B.__b)&&u(t);e:if(typeof Z=="function"){h=a.length;try{if(C=t.props,_=(u=Z.prototype)&&u.render,y=(u=Z.contextType)&&n[u.__c],T=u?y?y.props.value:u.__:n,(d=o.__c)?(t.__c=d,2&d.__g&&(d.__g|=1)):(_?t.__c=d=new Z(C,T):(t.__c=d=new vo(C,T),d.constructor=Z,d.render=Qc),y&&y.sub(d),d.state||(d.state={}),d.__n=n,d.__g|=8,d.__h=[],d.__k=[]),_&&(d.__s||(d.__s=d.state),Z.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=it({},d.__s)),it(d.__s,Z.getDerivedStateFromProps(C,d.__s)))),f=d.props,g=d.state,d.__v=t,o.__c){if(C!==f&&_&&!Z.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(C,T),t.__v==o.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(C,d.__s,T)===!1){t.__v!=o.__v&&(d.props=C,d.state=d.__s,d.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(le){le&&(le.__=t)}),Ro.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&a.push(d),l=at(o);break e}d.componentWillUpdate&&d.componentWillUpdate(C,d.__s,T),_&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(f,g,w)})}else _&&!Z.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),_&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=T,d.props=C,d.__P=e,d.__g&=-5,v=B.__r,x=_?1:25;do d.__g&=-9,v&&v(t),u=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--x);_&&(Ro.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(n=it({},n,d.getChildContext())),_&&o.__c&&d.getSnapshotBeforeUpdate&&(w=d.getSnapshotBeforeUpdate(f,g)),E=u&&u.type===k&&u.key==null?u.props.children:u,C.__P&&(u=l,s=(e=C.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(le){le&&Ur(le,le)}),o.__k=null),l=o.__k&&at(o,0)),l=ts(e,E,t,o,n,s,i,a,l,c,p),C.__P&&(t.__e=null,l=u),t.__u&=-161,m&&m.some(st),d.__h.length&&a.push(d),1&d.__g&&(d.__g&=-4)}catch(le){if(a.length=h,t.__v=null,c||i)if(le&&le.then){if(t.__u|=128|c,i){for(~(O=i.indexOf(l||void 0))||(O=i.length);(q=i[O-1])&&q.nodeType==8;)O--;for(;O<i.length;O++)if(q=i[O])if(i[O]=null,S){if(q==P)break}else{if(q.nodeType!=8)break;q.data.startsWith("$s")&&(P=ko(S=q))}}if(!S){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;S=l}(u=ko(S=t.__c.__z||(t.__c.__z=S)))?(t.__e=S,l=u):t.__e=l,l=l&&l.nextSibling}else i&&i.some(st);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(Se){Se&&(Se.__=t)}),le&&le.then||rs(t),(u=o.__c)&&u.__v!=t&&((t.__c=u).__v=t),B.__e(le,t,o)}}else l=t.__e=Zc(o.__e,t,o,n,s,i,a,c,p,e);return(u=B.diffed)&&u(t),l}function ko(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function rs(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(rs))}function ns(e,t,o){for(var n=0;n<o.length;)Vr(o[n++],o[n++],o[n++]);B.__c&&B.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){B.__e(i,s.__v)}})}function Zc(e,t,o,n,s,i,a,l,c,p){var u,m,h,d,f,g,w,C,_=o.props||Co,y=t.props,T=t.type;if(T=="svg"?s="http://www.w3.org/2000/svg":T=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((f=i[u])&&(T?f.localName==T:f.nodeType==3)){e=f,i[u]=null;break}}if(!e){if(C=p.ownerDocument||document,!T)return C.createTextNode(y);e=C.createElementNS(s,T,y.is?y:p),l&&(B.__m&&B.__m(t,i),l=!1),i=null}if(T){if(p=T=="template"&&e.content||e,i=T=="textarea"&&y.defaultValue!=null?null:i&&Qn.call(p.childNodes),!l&&i)for(_={},u=0;u<e.attributes.length;u++)_[(f=e.attributes[u]).name]=f.value;for(u in _)f=_[u],u=="dangerouslySetInnerHTML"?h=f:u=="children"||u in y||u=="value"&&"defaultValue"in y||u=="checked"&&"defaultChecked"in y||wo(e,u,null,f,s);for(u in y)f=y[u],u=="children"?d=f:u=="dangerouslySetInnerHTML"?m=f:u=="value"?g=f:u=="checked"?w=f:l&&typeof f!="function"||_[u]===f||wo(e,u,f,_[u],s);m?(l||h&&(m.__html==h.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(h&&(e.textContent=""),(T=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&jc.test(T))&&(s="http://www.w3.org/1999/xhtml"),ts(p,d,t,o,n,s,i,a,i?i[0]:o.__k&&at(o,0),l,c),i&&i.some(st)),l&&T!="textarea"||(u="value",T=="progress"&&g==null?e.removeAttribute(u):g==null||g===e[u]&&(T!="progress"||g)||wo(e,u,g,_[u],s),u="checked",w!=null&&w!=e[u]&&wo(e,u,w,_[u],s))}else _===y||l&&e.data==y||(e.data=y);return e}function Vr(e,t,o,n){try{typeof e=="function"?t?t.__x=e(t)||1:n&&(n=n.__c||n.__e)&&(t=n.__x)&&(n.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){B.__e(s,o)}}function Ur(e,t,o){var n,s,i,a;if(B.unmount&&B.unmount(e),!(n=e.ref)||n.current&&n.current!=e.__e||Vr(n,null,t,e),n=e.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(l){B.__e(l,t)}n.__P=n.__n=null}if(n=e.__k)for(a=0;a<n.length;a++)n[a]&&Ur(n[a],t,typeof e.type!="function"||o&&!e.props.__P);o||((n=e.__c)&&(n=n.__z)&&(s=ko(n,i=[]))&&(n==e.__e&&i.some(st),st(s),st(n)),st(e.__e)),e.__e=e.__c=e.__=null}function Qc(e,t,o){return this.constructor(e,o)}function ss(e,t){var o,n,s,i;B.__&&B.__(e,t),t.nodeType==9&&(t=t.documentElement),n=(o=e&&32&e.__u)?null:t.__k,t.__k=yo(k,{children:[e]}),s=[],i=[],$r(t,t.__k,n||Co,Co,t.namespaceURI,n?null:t.firstChild?Qn.call(t.childNodes):null,s,n?n.__e:t.firstChild,o,i),ns(s,t.__k,i),t.__k.props.children=null}function So(e){function t(o){var n,s;return this.getChildContext||(n=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&n.forEach(function(a){a.__g|=4,Fr(a)})},this.sub=function(i){n.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){n.delete(i),a&&a.call(i)}}),o.children}return t.__c="__cC"+Jn++,t.__=e,t.Provider=(t.Consumer=function(o,n){return o.children(n)}).contextType=t,t}B={__e:function(e,t,o,n){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,n||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(l){e=l}}throw To=0,e}},jn=0,qc=function(e){return e!=null&&e.constructor===zt},vo.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=it({},this.state)),typeof e=="function"&&(e=e(it({},o),this.props)),e&&(it(o,e),this.__v&&(t&&this.__k.push(t),Fr(this)))},vo.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Fr(this))},vo.prototype.render=k,je=[],To=0,Xn=function(e,t){return e.__v.__b-t.__v.__b},xo=Symbol(),Yn=/(PointerCapture)$|Capture$/i,Ir=0,Or={},Jn=0;var is=globalThis.document?.getElementById("modtime-report"),M=!!is,eu;async function as(e,t){let{title:o,has_trace:n,answers:s}=await(eu??=tu(is.textContent));if(e==="recordings")return{folders:[],folder_to_record_in:"",problems:[],default:o,recordings:[{id:o,run:"",worker:"",rank:null,job:null,cycle:1,written_ms:0,version:"",has_trace:n,is_unreadable:!1,ledger:null}],ledgers:[],has_diff:!!s.diff};let i=t.rows?null:s[`${e} ${t.module??""}`],a=s[e]?s[`${e} ${t.clock}`]??s[e]:i;if(!a)throw new Error("This report has such figures only for the heaviest single modules.");let{error:l}=a;if(l)throw new Error(l);return a}function tu(e){let t=Uint8Array.from(atob(e),o=>o.charCodeAt(0));return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("gzip"))).json()}var hs,fe,ls,Br=Object.is,qt=0,gs=[],Po=[],se=B,cs=se.__r,us=se.diffed,ps=se.__c,ms=se.unmount;function jt(e){var t=hs++;se.__h&&se.__h(fe,t,qt||e),qt=0;var o=fe.__H||(fe.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function A(e){return qt=1,ou(_s,e)}function ou(e,t,o){var n,s=jt(2);return s.t=e,s.__c||(s.__=[o?o(t):_s(void 0,t),function(i){var a=(s.__N||s.__)[0],l=s.t(a,i);Br(a,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=fe,fe.__f||(fe.__f=!0,fe.shouldComponentUpdate=(n=fe.shouldComponentUpdate,function(i,a,l){var c=this.__H;if(!c)return!0;var p=!1,u=this.props!=i;if(c.__.some(function(h){h.__N&&(p=!0,Br(h.__[0],h.__N[0])||(u=!0))}),n){var m=n.call(this,i,a,l);return p?m||u:m}return!p||u}))),s.__}function z(e,t){var o=jt(3);!se.__s&&Wr(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,fe.__H.__h.push(o))}function ge(e,t){var o=jt(4);!se.__s&&Wr(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,fe.__h.push(o))}function V(e){return qt=5,N(function(){return{current:e}},[])}function N(e,t){var o=jt(7);return Wr(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function Xe(e,t){return qt=8,N(function(){return e},t)}function ht(e){var t=fe.context[e.__c],o=jt(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(fe)),t.props.value):e.__}function bs(e){for(var t,o=[],n=function(){try{Gt(t)}catch(s){e?se.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=Po.shift();)n();Po=o}function ru(){var e;do for(bs(1);e=gs.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Gt),t.__h.some(Dr),t.__h=[]}catch(o){t.__h=[],se.__e(o,e.__v)}}while(Po.length)}se.__k=bs,se.__r=function(e){cs&&cs(e);var t=e.__c,o=t.__H;o&&(fe==t?t.__h=[]:(o.__h.some(Gt),o.__h.some(Dr)),o.__h=[],o.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),fe=t,hs=0},se.diffed=function(e){us&&us(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&fs(gs.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),fe=null},se.__c=function(e,t){t.some(function(o){try{o.__h.some(Gt),o.__h=o.__h.filter(function(n){return!n.__||Dr(n)})}catch(n){o.__h=[function(){throw n}]}}),ps&&ps(e,t)},se.unmount=function(e){ms&&ms(e);var t,o,n=e.__c;n&&n.__H&&(n.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,fs(Po.push(s))}else Gt(s)}catch(i){t=i}}),n.__H=void 0,t&&se.__e(t,n.__v))};var ds=typeof requestAnimationFrame=="function";function nu(e){var t=function(){clearTimeout(o),ds&&cancelAnimationFrame(n),setTimeout(e)},o=setTimeout(t,35),n=ds&&requestAnimationFrame(t)}function fs(e){e!=1&&ls==se.requestAnimationFrame||((ls=se.requestAnimationFrame)||nu)(ru)}function Gt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Dr(e){e.__c=e.__()}function Wr(e,t){return!e||e.length!=t.length||t.some(function(o,n){return!Br(o,e[n])})}function _s(e,t){return typeof t=="function"?t(e):t}var su=Symbol.for("pv"),iu=0;function r(e,t,o,n,s,i){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var p={type:e,props:c,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:su,__v:--iu,__i:-1,__u:0};return(s||i)&&(p.__source=s,p.__self=i),B.vnode&&B.vnode(p),p}var au={chevron:"M6 4l4 4-4 4",search:"M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",expand:"M5 6l3-3 3 3M5 10l3 3 3-3",collapse:"M5 3l3 3 3-3M5 13l3-3 3 3",focus:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",download:"M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",group:"M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",fold:"M8 2.5l6 3-6 3-6-3zM2 8.5l6 3 6-3M2 11l6 3 6-3",arrow:"M8 3v10M4.5 9.5L8 13l3.5-3.5",info:"M8 1.75a6.25 6.25 0 100 12.5 6.25 6.25 0 000-12.5zM8 7.5V11M8 5v.1",pane:"M2 3h12v10H2zM10 3v10",range:"M5 3H2.5v10H5M11 3h2.5v10H11M6 8h4",path:"M1.5 4.5H6v7h4v-7h4.5",list:"M2.5 4h11M2.5 8h7.5M2.5 12h4",close:"M4 4l8 8M12 4l-8 8"};function G({name:e}){return r("svg",{class:`icon icon-${e}`,viewBox:"0 0 16 16","aria-hidden":"true",children:r("path",{d:au[e]})})}function L({label:e,icon:t,shortcut:o,isPressed:n,disabled:s,onClick:i}){return r("button",{type:"button",class:"button",title:o&&`${e} (${o})`,"aria-pressed":n,disabled:s,onClick:i,children:[t&&r(G,{name:t}),e]})}var lu=Object.entries({ns:.001,\u00B5s:1,ms:1e3,s:1e6,min:6e7,h:36e8}),cu=Object.entries({"":1,K:1e3,M:1e6,B:1e9,T:1e12}),uu=["B","KiB","MiB","GiB","TiB"].map((e,t)=>[e,1024**t]),pu=["",..."KMGTPE"].map((e,t)=>[e,1e3**t]),mu=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function Q(e){return e?Lo(e,lu):{number:"0",unit:""}}function R(e){let{number:t,unit:o}=Q(e);return`${t} ${o}`.trim()}function bt(e,t){return e===null?"unknown":R(e/t)}function Xt(e){if(Math.abs(e)<999.5)return{number:String(Math.round(e)),unit:Math.round(e)?"B":""};let{number:t,unit:o}=Lo(Math.abs(e),uu);return{number:e<0?`-${t}`:t,unit:o}}function Y(e){let{number:t,unit:o}=Xt(e);return`${t} ${o}`.trim()}function gt(e){return e<999.5?{number:e.toFixed(0),unit:""}:Lo(e,pu)}function Yt(e){return`${gt(e).number} ${gt(e).unit}`}function Be(e){return e===0?R(0):`${e>0?"+":"\u2212"}${R(Math.abs(e))}`}function _t(e){return mu.format(e)}function xe(e){return e>1?`per step, mean of ${ie(e,"step")}`:""}function Ae(e){return e?.map(o=>JSON.stringify(o).replaceAll(",",", "))?.filter(o=>o!=="[]").join(" ")??null}function U(e){return e.charAt(0).toUpperCase()+e.slice(1)}function ws(e){return e<1e3?{number:String(e),unit:""}:Lo(e,cu)}function De(e){return e>0&&e<.01?"<0.01":e.toLocaleString("en",{maximumFractionDigits:2})}function j(e,t){let o=t?100*e/t:0;return o>0&&o<.05?"<0.1%":`${o.toFixed(1)}%`}function ie(e,t,o=`${t}s`){return`${e.toLocaleString("en")} ${e===1?t:o}`}function lt(e){let t=new Set(e),o=e.filter(n=>!t.has(n+1));return e.filter(n=>!t.has(n-1)).map((n,s)=>n===o[s]?n:`${n}-${o[s]}`).join(",")}function b(e){return e.replace(/[\p{Cc}\p{Bidi_Control}]/gu,t=>t<" "?JSON.stringify(t).slice(1,-1):`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}function Lo(e,t){let[o,n]=t.find(([,i])=>e/i<999.5)??t.at(-1),s=e/n;return s<9.995?{number:s.toFixed(2),unit:o}:{number:s.toFixed(s<99.95?1:0),unit:o}}function wt(e,t){return t?`(unreadable) ${e}`:e}function Eo(e){let t=lt(e).replaceAll("-","\u2013").replaceAll(",",", ");return`${e.length>1?"steps":"step"} ${t}`}function Hr({fraction:e}){return r("progress",{"aria-label":"Reading the trace",value:e??0})}function Kr({isNested:e,text:t}){return e?r("p",{class:"title",children:t}):r("h1",{class:"title",children:t})}function xt({progress:e,isNested:t}){if(e===void 0)return r("div",{class:"notice loading",children:r(Kr,{isNested:t,text:"Loading\u2026"})});let o=du(e);return r("div",{class:"notice loading",children:[r(Hr,{fraction:e}),r(Kr,{isNested:t,text:o})]})}function du(e){return e===null?"Waiting for other traces to be read\u2026":e<1?`Reading the trace\u2026 ${Math.floor(100*e)}%`:"Adding up the times\u2026"}function We({title:e,message:t,isNested:o,children:n}){return r("div",{class:"notice",role:"alert",children:[r(Kr,{isNested:o,text:e}),r("p",{class:"cause",children:b(t)}),r("div",{children:n})]})}function yt({onClick:e}){return M?null:r(L,{label:"Try again",onClick:e})}var No=["tree","overview","ops","kernels","calls","memory","roofline","flame","timeline","diff","ranks","ledger"];function xs(e,t){let o=(...p)=>p.some(u=>u in t&&t[u]!==e[u]),n=e.recording!==""&&o("recording","job"),s=n||"steps"in t,i=s||o("selected","phase","rangeName"),a=e.isPhaseOfLink&&t.view==="tree",l={...e,...o("view","memoryTable")&&{filter:"",tableSort:"",openRow:""},...n&&{device:"",callKinds:[],scrollPx:null,closedTracks:[]},...s&&{range:null,curveRange:null,moment:null,pick:null},...(i||o("view","filter"))&&{offset:0},...(i||a||o("clock","asRecorded"))&&{zoomedFrame:0,pickedFrame:null},...o("phase")&&{isPhaseOfLink:!1},...a&&{phase:null,isPhaseOfLink:!1},...t};return t.isPhaseOfLink||a?l:{...l,sort:fu(e,l)}}function fu(e,{sort:t,phase:o}){return t!==e.sort||o===e.phase?t:t?.by===(e.phase??"total")?{...t,by:o??"total"}:t}function ys(e,t){let o=["recording","job","ledger","view","focus","rangeName","arrivals"];return e.recording!==""&&o.some(n=>e[n]!==t[n])}function ct(e,t=!1){return{recording:e,job:t,ledger:"",steps:"",rangeName:""}}var ut=So(!1);function I({request:e,fallbackAction:t,children:o}){let n=ht(ut)||e.isLoading;return e.error?r(We,{isNested:!0,title:"This cannot be shown",message:e.error.message,children:[r(yt,{onClick:e.retry}),t]}):e.data?r("div",{class:"answer","aria-busy":e.isLoading,children:r(ut.Provider,{value:n,children:o(e.data)})}):r(xt,{isNested:!0,progress:e.progress})}function be({request:e}){return e.error?r("span",{role:"alert",children:[r("span",{class:"warning",children:b(e.error.message)})," ",r("button",{type:"button",class:"link",onClick:e.retry,children:"Try again"})]}):null}var W=["forward","backward","recompute","communication"],Mo=["host","device","critical"],Jt=["operator","range","optimizer","dataloader","runtime","kernel","copy"];var vt=["host","compute","communication","copy","gap","unexplained"];var vs=["data","forward","recompute","backward","optimizer","communication","other","before_recording"],ks=["name","shape","module","site"];var Ts=["modules","budget","live","operators"];var kt="launched before recording",Cs={odd_steps:"The Steps list shows such a step alone.",generation:"The Steps list has both.",graph_launch:"The tab looks for the capture in the log directory on each reload.",unlisted_device_time:"The kinds kernel and copy have all of it.",out_of_memory:"The view Memory shows what was live then.",several_ledgers:"Choose another in the top bar.",several_recordings:"Choose another in the top bar.",one_rank:"The Ranks view would show that.",shown_rank:"Choose a worker to see one rank by itself.",several_runs:"Choose another in the top bar.",base_odd_steps:"The Steps list shows such a step alone.",new_odd_steps:"The Steps list shows such a step alone.",base_generation:"The Steps list has both.",new_generation:"The Steps list has both.",base_out_of_memory:"The view Memory shows what was live then.",new_out_of_memory:"The view Memory shows what was live then.",base_several_recordings:"Choose another in the top bar.",new_several_recordings:"Choose another in the top bar."};function $({notes:e,isAboutDevice:t}){let o=e.filter(n=>!n.is_routine||t&&n.code!=="as_recorded");return o.length?r("ul",{class:"notes","aria-label":"Notes",children:o.map(n=>r("li",{children:[r(G,{name:"info"}),b(n.message)," ",Cs[n.code]]},n.message))}):null}function ce(e,t,o){let n=[t.map(({id:s})=>s),...e.map(s=>t.map(({value:i})=>i(s)))];return o&&n.push(["total",...t.slice(1).map(({id:s})=>o[s]??null)]),n.map(s=>s.map(hu).join(",")+`
`).join("")}function hu(e){if(e===null)return"";if(typeof e=="number")return String(Number(e.toFixed(3)));let t=b(e).replace(/^(?=\s*[=+\-@])/,"'");return/[",;]/.test(t)?`"${t.replaceAll('"','""')}"`:t}var gu="0.4",bu=202,Ke=class extends Error{},Rs=new EventTarget;function Ss(e,t){Rs.addEventListener("answer",e,{once:!0,signal:t})}function Ps(e){return zr("recordings",new URLSearchParams,e,()=>{})}function Ls(e,t){return zr("ledger",new URLSearchParams({ledger:e}),t,()=>{})}function Ao(e,t,o,n){let i=Object.entries(t).filter(([,a])=>a!==void 0&&a!=="").flatMap(([a,l])=>[l].flat().map(c=>[a,String(c)]));return zr(e,new URLSearchParams([...i,["wait",gu]]),o,n)}async function zr(e,t,o,n){if(M)return await as(e,Object.fromEntries(t));for(;;){let s=await fetch(`${e}?${t}`,{signal:o}).catch(()=>{throw new Ke("TensorBoard does not answer. Is it still running?")});if(!s.ok){let a=await s.json().catch(()=>({}));throw a.error?new Error(a.error):new Ke(`TensorBoard answered with status ${s.status}.`)}Rs.dispatchEvent(new Event("answer"));let i=await s.json();if(s.status!==bu)return i;n(i.progress)}}function Ye(e,t){let[o,n]=A(0),s=()=>n(c=>c+1),i=N(()=>new AbortController,[...t,o]),[a,l]=A({isLoading:!0});return z(()=>{let{signal:c}=i,p=u=>{c.aborted||l(({data:m})=>({data:m,...u,of:i}))};return e(c,u=>p({isLoading:!0,progress:u})).then(u=>p({isLoading:!1,data:u}),u=>{p({isLoading:!1,error:u}),u instanceof Ke&&Ss(s,c)}),()=>i.abort()},[i]),{...a.of===i?a:{data:a.data,isLoading:!0},retry:s}}var Gr=So(null);function ye(){return ht(Gr)}var _u={links:!0,generation:!0,ledger:!0};function F({recording:e,job:t,selected:o,choices:n},s,i,a=[]){let l={recording:e.id,job:t?!0:void 0,steps:n.steps,range:s in _u?void 0:n.rangeName,phase:n.phase??void 0,as_recorded:n.asRecorded||void 0,...wu(o)},c=i===null?null:{...l,...i},p=[e,...a].map(({id:u,version:m})=>[u,m]);return Ye(async(u,m)=>c?Ao(s,c,u,m):void 0,[JSON.stringify([c,p,t?.version])])}function wu(e){return e?e.kind==="module"||e.kind==="outside"?{module:e.key}:{rows:e.members.reduce((t,o)=>t|1n<<BigInt(o),0n).toString(16)}:{}}var Pe=M?window:window.parent;function Tt(){return M||/^#?(modtime)?(&|$)/.test(Pe.location.hash)}function Es(e){z(()=>{let t=o=>{o.target.matches("body, [role=tab]")&&Tt()&&e(o)};return window.addEventListener("keydown",e),Pe!==window&&Pe.addEventListener("keydown",t),()=>{window.removeEventListener("keydown",e),Pe.removeEventListener("keydown",t)}},[e])}var Ns="tooltips-closed";function Ms(){if(![...document.querySelectorAll("[role=tooltip]")].some(t=>getComputedStyle(t).visibility==="visible"))return!1;document.body.classList.add(Ns);for(let t of["pointermove","focusin"])addEventListener(t,()=>document.body.classList.remove(Ns),{once:!0});return!0}var As=".table, [role=treegrid], [role=application]";function J(e){Es(t=>{if(xu(t))return;let o=t.key==="Escape"&&Ms()?()=>{}:e[t.key];o&&(t.preventDefault(),o(t))})}function xu(e){let t=e.target;if(e.defaultPrevented||e.ctrlKey||e.metaKey||e.altKey||t.closest("input:not([role=switch]), select, dialog")||document.querySelector(":popover-open, dialog[open]"))return!0;if(e.key==="Enter")return t.closest("button, a, summary, [role=tab]")!==null;if(e.key!=="ArrowUp"&&e.key!=="ArrowDown")return!1;let o=t.closest(`[tabindex="0"]:not([role=tab]), ${As}`);return o!==null&&!o.matches(As)}function ue({name:e,csv:t,label:o="Export CSV",request:n,source:s}){let i=ht(ut)||!!(n?.isLoading||n?.error),a=ye(),l=()=>{i||vu(yu(s??a.recording,e),t())};return J({x:l}),r(L,{label:o,disabled:i,icon:"download",shortcut:"x",onClick:l})}function yu({id:e,run:t,worker:o},n){return`${["modtime",...(`${t} ${o}`.trim()||e.replace(/(\.(pt|trace|modtime|json|gz))+$/,"")).match(/[\p{L}\p{N}_]+/gu)??[],n].join("-")}.csv`}function vu(e,t){let o=document.createElement("a");o.href=URL.createObjectURL(new Blob([t],{type:"text/csv;charset=utf-8"})),o.download=e,o.click(),URL.revokeObjectURL(o.href)}function Zt(e){let t=Math.floor(Math.log10(e));return[1,2,5,10].map(o=>o*10**t).find(o=>o>=e)}function Oo(e){let t=2**Math.max(Math.ceil(Math.log2(e/5)),0);return Array.from({length:Math.max(Math.ceil(e/t),1)},(o,n)=>(n+1)*t)}var ku=5,Tu=70,Cu=10;function Os(e){let[t=0,...o]=e.map(p=>p.longest_us),n=Math.max(...o,0),s=n>0&&t>2*n,i=Math.max(s?0:t,n,1),a=e.map(p=>p.mean_us).sort((p,u)=>p-u),l=a[a.length-1>>1]??0,c=l>0&&i>Cu*l;return{levels:c?Su(l/2,i):Ru(i),isLogarithmic:c,label:p=>Vs(Q(p))}}function Fs(e){return{levels:[0,...Oo(e)],isLogarithmic:!1,label:t=>Vs(Xt(t))}}function Is({levels:e,isLogarithmic:t},o){let n=t?Math.log:a=>a,[s,i]=[n(e[0]),n(e.at(-1))];return Math.min(Math.max((n(o)-s)/(i-s),0),1)}function $s(e,t){let o=Zt(Math.max(e*Tu/t,1));return Array.from({length:Math.ceil(e/o)},(n,s)=>s*o)}function Ru(e){let t=Zt(e/ku);return Array.from({length:Math.ceil(e/t)+1},(o,n)=>n*t)}function Su(e,t){let[o,n]=[Math.floor(Math.log10(e)),Math.ceil(Math.log10(t))];return Array.from({length:n-o+1},(s,i)=>10**(o+i))}function Vs({number:e,unit:t}){return`${Number(e)} ${t}`.trim()}function Ct(){let e=V(null),[t,o]=A(0);return ge(()=>{let n=()=>o(e.current.clientWidth),s=new ResizeObserver(n);return n(),s.observe(e.current),()=>s.disconnect()},[]),[e,t]}function Fo(e){return e.steps_are_updates?"step":"call"}function Rt({first_step:e,steps:t},o){let[n,s]=[e,e+t-1].map(i=>i.toLocaleString("en"));return t>1?`${o}s ${n}\u2013${s}`:`${o} ${n}`}function qr(e){let t=[];for(let o of[...new Set(e)].sort((n,s)=>n-s)){let n=t.at(-1);n&&n.first_step+n.steps===o?n.steps++:t.push({first_step:o,steps:1})}return t}function Us({first_step:e,steps:t},o){return e<=o&&o<e+t}function jr(e,t){let o=e.map(({first_step:n,steps:s})=>Math.max(n-t,t-(n+s-1),0));return o.indexOf(o.reduce((n,s)=>Math.min(n,s),1/0))}var Xr={left:56,right:16,top:20,bottom:22},Bs=2;function Io(e){let{label:t,heightPx:o,stepCount:n,noun:s,axis:i,points:a,peakOf:l}=e,[c,p]=Ct(),[u,m]=A(),{left:h,top:d}=Xr,[f,g]=[p-h-Xr.right,o-Xr.bottom],w=P=>h+P/n*f,C=P=>g-Is(i,P)*(g-d),_=jr(a,u??0),y=a[_],T=w(y.first_step+y.steps/2),[v,x]=[U(Rt(y,s)),e.details(y)],E=({clientX:P})=>{let O=P-c.current.getBoundingClientRect().left-h,q=Se=>jr(a,Math.floor(Se/f*n)),Z=a.slice(q(O-Bs),q(O+Bs)+1),le=a[q(O)];m(Z.reduce((Se,ft)=>l(ft)>l(Se)?ft:Se,le).first_step)},S=P=>{if(P.key==="Escape")return m(void 0);let O=Pu(P,a.length);O&&(P.preventDefault(),m(a[Math.min(Math.max(_+O,0),a.length-1)].first_step))};return r("div",{ref:c,class:"job-chart",style:{height:`${o}px`},role:"slider",tabIndex:0,"aria-label":t,"aria-valuemin":0,"aria-valuemax":n-1,"aria-valuenow":y.first_step,"aria-valuetext":[v,...x].join(". "),onFocus:()=>m(y.first_step),onBlur:()=>m(void 0),onPointerLeave:()=>m(void 0),onPointerMove:E,onKeyDown:S,children:[f>0&&r("svg",{"aria-hidden":"true",children:[i.levels.map(P=>r("g",{class:"level",children:[r("path",{d:`M${h} ${Math.round(C(P))+.5}h${f}`}),r("text",{x:h-8,y:C(P)+4,children:i.label(P)})]},P)),$s(n,f).map(P=>r("g",{class:"tick",children:[r("path",{d:`M${w(P+.5)} ${g}v4`}),r("text",{x:w(P+.5),y:g+17,children:P?P.toLocaleString("en"):`${s} 0`})]},P)),e.draw({xOf:w,yOf:C,top:d,floor:g}),u!==void 0&&r("path",{class:"cursor",d:`M${T} ${d}V${g}`})]}),u!==void 0&&r("div",{class:"hover",style:{top:`${d}px`,...Lu(T,p)},children:[r("b",{children:v}),x.map(P=>r("div",{children:P},P))]})]})}function Pu(e,t){if(e.altKey||e.ctrlKey||e.metaKey)return;let o=Math.ceil(t/10);return{...{ArrowLeft:-1,ArrowRight:1,PageUp:-o,PageDown:o},Home:-t,End:t}[e.key]}function Lu(e,t){return e<t/2?{left:`${e+12}px`}:{right:`${t-e+12}px`}}var Eu=170;function Ds({ledger:e}){let t=Fo(e),o=e.device_memory.map(({step:a,allocated_bytes:l})=>({first_step:a,steps:1,bytes:l})),[n,s]=[o[0],o.at(-1)],i=({xOf:a,yOf:l,floor:c})=>{let u=`M${o.map(({first_step:m,bytes:h})=>`${a(m+.5)} ${l(h)}`).join("L")}h0`;return r("g",{class:"allocated",children:[r("path",{class:"area",d:`${u}V${c}H${a(n.first_step+.5)}z`}),r("path",{class:"line",d:u})]})};return r("section",{children:[r("h2",{children:["Device memory ",r("span",{class:"hint",children:["in tensors, at the end of a ",t]})]}),r(Io,{label:"Device memory",heightPx:Eu,stepCount:Math.max(e.step_count,s.first_step+1),axis:Fs(o.reduce((a,{bytes:l})=>Math.max(a,l),1)),peakOf:({bytes:a})=>a,details:({bytes:a})=>[Y(a)],noun:t,points:o,draw:i})]})}function St({text:e}){return r(k,{children:[b(e.before),e.command&&r("code",{class:"command",children:b(e.command)}),b(e.after)]})}function Ws({findings:e}){return r("section",{class:"job-findings","aria-label":"Findings",children:[r("h2",{children:["Findings ",e.length>0&&r("span",{class:"hint",children:"with gains for the whole job"})]}),!e.length&&r("p",{class:"hint",children:"None of the known problems was found."}),r("ul",{children:e.map(t=>r("li",{class:"finding",children:[r("header",{children:[r("h3",{children:b(t.title)}),r("strong",{children:Nu(t)})]}),r("p",{children:b(t.evidence)}),r("p",{class:"hint",children:r(St,{text:t.advice_pieces})})]},t.code))})]})}function Nu({gain_us:e,gain_bytes:t}){return e===null?`a fix frees up to ${Y(t??0)}`:`a fix gains up to ${R(e)}`}function ee({amount:e}){return r("span",{class:e.number==="0"?"quantity zero":"quantity",children:[e.number," ",r("span",{class:"unit",children:e.unit})]})}function te(e){return{id:"name",title:e,definition:"Long names are shortened. Open a row to see its name whole.",value:t=>t.name,show:t=>b(t.short_name),isText:!0}}function $o(e){return([t,o,n],s)=>({id:t,title:o,definition:n,value:s,show:i=>s(i)!==null&&e(s(i))})}var X=$o(e=>r(ee,{amount:Q(e)})),we=$o(e=>r("span",{class:"size",children:r(ee,{amount:Xt(e)})})),Ks=$o(e=>Number(e.toPrecision(3))),He=$o(De);function Vo(e){return{id:"phase",title:"Phase",definition:"Outside rows such as the optimizer have none.",value:e,show:t=>e(t)&&r("span",{class:`swatch ${e(t)}`,children:e(t)}),isText:!0}}function ve([e,t,o],n,s){let i=l=>{let c=n(l);return c===null?null:s===0?0:100*c/s};return{id:e,title:t,definition:o,value:i,show:l=>i(l)!==null&&r("span",{class:"meter",style:{"--share":Math.min(i(l),100)/100},children:j(n(l),s)})}}function Je(e){return He(["calls_per_step","Calls","Calls per step."],t=>t.calls/e)}function re([e,t,o],n){return{id:e,title:t,definition:o,value:n,show:i=>r("span",{class:["module","modules","site"].includes(e)?"clipped path":"clipped",title:b(n(i)??""),children:r("bdi",{children:b(n(i)??"")})}),isText:!0}}var Pt={startup:{title:"Start-up",colour:"before_recording",definition:"Everything before the model is first called."},training:{title:"Training",colour:"forward",definition:"Steps that update parameters."},inference:{title:"Inference",colour:"communication",definition:"Calls without gradients, and the time between them: evaluation or rollouts."},data:{title:"Data",colour:"data",definition:"Waiting for a DataLoader, and for its workers to start."},saving:{title:"Saving",colour:"optimizer",definition:"Writing checkpoints."},profiler:{title:"Profiler's pauses",colour:"compute",definition:"The time that modtime itself took to measure and to write."},other:{title:"Other",colour:"other",definition:"The rest."}},Mu=["startup","profiler"];function Uo({elapsed_us:e,job_us:t}){let o=n=>n.time_us;return[{id:"name",title:"Kind",definition:"Each instant of the process has one kind.",value:n=>n.name,show:n=>Pt[n.name].title},X(["time_us","Time","In the whole job, on the host's clock."],o),ve(["percent_of_all","Of all","Share of the elapsed time."],o,e),ve(["percent_after_startup","After start-up","Share of the time without start-up and the profiler's pauses."],n=>Mu.includes(n.name)?null:n.time_us,t)]}function Ze({segments:e,wholeUs:t}){return r("span",{class:"phase-bar","aria-hidden":"true",children:e.filter(o=>o.us).map(({label:o,colour:n,us:s})=>r("span",{class:n,style:{width:`${100*s/t}%`}},o))})}function Oe({segments:e}){return r("ul",{class:"legend",children:e.filter(t=>t.us).map(({label:t,colour:o,us:n})=>r("li",{class:`swatch ${o}`,children:[t," ",r(ee,{amount:Q(n)})]},t))})}function Hs({ledger:e}){let t=Uo(e),o=e.kinds.map(({name:n,time_us:s})=>({label:n,colour:Pt[n].colour,us:s}));return r("section",{children:[r("h2",{children:["Where the time went"," ",e.state==="running"&&r("span",{class:"hint",children:["until ",_t(e.written_ms)]})]}),r(Ze,{segments:o,wholeUs:e.elapsed_us}),r("table",{class:"kinds-of-time","aria-label":"Kinds of time",children:[r("thead",{children:r("tr",{children:t.map(({id:n,title:s,definition:i})=>r("th",{title:i,children:s},n))})}),r("tbody",{children:e.kinds.map(n=>{let{title:s,colour:i,definition:a}=Pt[n.name];return r("tr",{children:[r("th",{scope:"row",class:`swatch ${i}`,title:a,children:s}),t.slice(1).map(({id:l,show:c})=>r("td",{children:c(n)},l))]},n.name)})}),r("tfoot",{children:r("tr",{children:[r("th",{scope:"row",children:"Elapsed"}),r("td",{children:r(ee,{amount:Q(e.elapsed_us)})}),r("td",{colSpan:2})]})})]})]})}var Au=216,Ou=1,Fu=5,Iu=3,$u=3;function Gs({ledger:e}){let{step_times:t,step_count:o,usual_step_us:n}=e,s=Fo(e),i=`Time of each ${s}`,[a]=t;if(!a)return r("section",{children:[r("h2",{children:i}),r("p",{class:"hint",children:["No ",s," has ended."]})]});let l=Os(t),c=a.longest_us>l.levels.at(-1),p=a.steps>1,u=qr(e.steps),m=g=>e.steps.filter(w=>Us(g,w)),h=t.filter(g=>m(g).length),d=g=>{let w=qr(m(g));return g.steps===1?[R(g.mean_us),...w.length?["Recorded"]:[]]:[`Mean ${R(g.mean_us)}, longest ${R(g.longest_us)}`,...w.length?[`Recorded: ${zs(w,s)}`]:[]]},f=g=>r(k,{children:[u.map(w=>r(Vu,{stretch:w,plot:g},w.first_step)),p&&r("path",{class:"longest",d:Yr(t,"longest_us",g)}),r("path",{class:"mean",d:Yr(t,"mean_us",g)}),r("path",{class:"recorded",d:Yr(h,"mean_us",g)}),n!==null&&r("path",{class:"usual",d:`M${g.xOf(0)} ${g.yOf(n)}H${g.xOf(o)}`})]});return r("section",{children:[r("h2",{children:[i," ",r("span",{class:"hint",children:[ie(o,s),l.isLogarithmic&&", on a logarithmic axis"]})]}),r(Io,{label:i,heightPx:Au,peakOf:g=>g.longest_us,stepCount:o,noun:s,axis:l,points:t,details:d,draw:f}),r("ul",{class:"legend",children:[p&&r("li",{class:"swatch mean",children:["mean of ",ie(a.steps,s)]}),p&&r("li",{class:"swatch longest",children:"longest of them"}),n!==null&&r("li",{class:"swatch usual",title:"The mean, without data, slow steps and the profiler.",children:["usual ",s,": ",R(n)]}),u.length>0&&r("li",{class:"swatch recorded",children:["recorded: ",zs(u,s)]}),c&&r("li",{children:[p?`One of ${Rt(a,s)}`:U(Rt(a,s))," ","is cut off: it took ",R(a.longest_us),"."]})]})]})}function Vu({stretch:e,plot:t}){let{xOf:o,top:n,floor:s}=t,[i,a]=[o(e.first_step),o(e.first_step+e.steps)],[l,c]=[(i+a)/2,Math.max(a-i,Iu)];return r("g",{class:"recorded",children:[r("rect",{x:l-c/2,y:n,width:c,height:s-n}),r("path",{d:`M${l} ${n-1}l-6 -10h12z`})]})}function Yr(e,t,o){let{xOf:n,yOf:s,floor:i}=o,a=l=>{let c=n(l.first_step),p=n(l.first_step+l.steps)-c,u=p<Fu?Math.max(p,Ou):p-1;return`M${c} ${i}V${Math.min(s(l[t]),i-1)}h${u}V${i}z`};return e.map(a).join("")}function zs(e,t){let o=e.slice(0,$u).map(n=>Rt(n,t));return o.join(", ")+(e.length>o.length?" and others":"")}function Bo({request:e,source:t}){let o=e.data?{...e,isLoading:!1,error:void 0}:e;return r(I,{request:o,children:n=>r("div",{class:"ledger",role:"region","aria-label":"Ledger",tabIndex:0,children:[r("header",{children:[r("p",{class:"verdict",children:r("span",{children:r(St,{text:n.sentence_pieces})})}),r(ue,{name:"ledger",source:t,csv:()=>ce(n.kinds,Uo(n))})]}),r($,{notes:n.notes}),e.error&&r("p",{class:"outdated",children:["These figures could not be updated. ",r(be,{request:e})]}),r("div",{class:"columns",children:[r(Hs,{ledger:n}),r(Gs,{ledger:n}),r(Ws,{findings:n.findings}),n.device_memory.length>0&&r(Ds,{ledger:n})]})]})})}function Do(e){let t=Ye(async o=>e&&{id:e.id,ledger:await Ls(e.id,o)},[e?.id,e?.version]);return{...t,data:t.data?.id===e?.id?t.data?.ledger:void 0}}function js({listing:e,ledger:t,choices:o,update:n,listingError:s}){let i=Do(t),a=o.ledger===t.id;z(()=>{a||n({view:"ledger"})},[a]);let l=e.recordings.findLast(c=>c.ledger===t.id);return r("div",{class:"recording",children:[r("div",{class:"top-bar ledger-bar",children:[r("h1",{children:"Ledger"}),e.ledgers.length>1?r("select",{"aria-label":"Job",value:t.id,onChange:c=>n({ledger:c.currentTarget.value}),children:e.ledgers.map(c=>r("option",{value:c.id,children:qs(c)},c.id))}):r("span",{children:qs(t)}),!l&&r("span",{class:"hint",children:"No step of this job has been recorded."}),e.recordings.length>0&&r("button",{type:"button",class:"link",onClick:()=>n(ct(l?.id??o.recording)),children:l?"Show its recording":"Show the recordings"})]}),r("div",{class:"listing-error warning",role:"status",children:s&&b(s.message)}),r(Bo,{request:i,source:t},t.id)]})}function qs({run:e,worker:t,began_ms:o}){return b([...e==="."?[]:[e],t,_t(o)].join(" \xB7 "))}function Jr({ledgers:e,recordings:t}){let o=new Set(t.map(({ledger:n})=>n));return e.filter(({id:n})=>!o.has(n)).sort((n,s)=>s.began_ms-n.began_ms)}function Xs(e,t){let o=e.recordings.length?void 0:Jr(e)[0];return e.ledgers.find(({id:n})=>n===t)??o}function Uu(e){return`from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler(${JSON.stringify(e)})):
    model(inputs).sum().backward()`}function Ys({listing:{folders:e,folder_to_record_in:t}}){return r("div",{class:"notice",children:[r("h1",{children:"No traces yet"}),r("p",{children:["There are none in ",r("code",{children:b(e.join(", "))}),". These three lines record one:"]}),r("pre",{children:Uu(t)}),r("p",{children:["The trace will then appear here. To see an example first, run ",r("code",{children:"modtime demo"}),"."]})]})}function ze(e,t){return e.some(o=>o.code===t)}function Qe({peakTflops:e,peakGbps:t}){return{peak_tflops:e??void 0,peak_gbps:t??void 0}}function Qt(e){return e!==null&&e>=1e-12&&e<=1e15?e:null}function Js(e){let{recordingUs:t,notes:o,isAlwaysAsRecorded:n,isReport:s}=e;if(t===null)return"It was not measured for this recording, so it cannot be taken off.";if(n)return"This view always shows the recording itself.";if(ze(o,"cost_of_one_side"))return"It is not known for every recording that is compared, so it is taken off none.";if(s&&ze(o,"as_recorded"))return"This report was made with it left in."}var Bu="The profiler slows down the program that it records. Off: that cost is taken off, to estimate the times without the profiler. On: the times exactly as they were recorded.";function Zs({isOn:e,reason:t,onChoose:o}){return t?r("span",{class:"as-recorded hint",title:`These times include the profiler's own cost. ${t}`,children:[r(G,{name:"info"}),"As recorded"]}):M?null:r("label",{class:"as-recorded",title:Bu,children:[r("input",{type:"checkbox",role:"switch",checked:e,onChange:n=>o(n.currentTarget.checked)}),"As recorded"]})}var Du=["device","host","critical"];function Qs(e,t,o){let n={};e.device_us===null&&(n.device="device time not recorded"),e.critical_us===null?n.critical="critical time unknown: an earlier release wrote this summary, and its trace is not here":t.lacksCriticalTime&&(n.critical="this view has no critical time");let s=Du.filter(i=>!n[i]);return{current:s.find(i=>i===o)??s[0],offered:s,reasons:n}}function ke({label:e,options:t,isOn:o,isDisabled:n,onChoose:s}){return r("div",{class:"switch",role:"group","aria-label":e,children:t.map(([i,a,l])=>r("button",{type:"button",title:l,"aria-pressed":o(i),disabled:n?.(i),onClick:()=>s(i),children:a},a))})}function ei({clocks:{current:e,offered:t,reasons:o},onChoose:n}){return r(ke,{label:"Clock",options:[["device","Device",o.device??"Time of the GPU's kernels, copies and sets (d)"],["host","Host","Time that passes on the CPU, waits included (d)"],["critical","Critical",o.critical??"Time that holds the step up (d)"]],isOn:s=>s===e,isDisabled:s=>!t.includes(s),onChoose:n})}function D({target:e,children:t}){let{show:o}=ye(),n=e.view==="tree"?"Show in the tree":void 0;return r("button",{type:"button",class:"link",title:n,onClick:()=>o(e),children:t})}var eo=[...W,"total","self","critical","calls","parameters","flops","rate","covered","roof","headroom"],Fe=Object.fromEntries(eo.map(e=>[e,null]));function to({phase:e}){return e?[e]:W}var K="outside:";function Lt(e,t){return`${e}[${t}]`}function Ie(e){return e.kind==="range"||e.kind==="function"}function pt(e){return e.kind==="part"||e.kind==="gathered"||Ie(e)}function oo({figures:e}){return!!(e.total||e.critical)}function Te(e){return e.figures.total!==null}function ti(e,t,o){let n=new Set(o.map(i=>e.modules[i].path));for(let{path:i,parent:a}of e.modules)n.has(a)&&n.add(i);let s=[...e.modules.filter(({path:i})=>!n.has(i)).map(({path:i,parts:a})=>({key:i,owner:i,parts:a})),...e.outside.filter(i=>!i.is_merged).map(({name:i,parts:a})=>({key:K+i,owner:i,parts:a}))];return e.outside.some(i=>i.is_merged)&&s.push({key:K,owner:"Outside modules",parts:e.loose_parts}),s.flatMap(({key:i,owner:a,parts:l})=>l.flatMap((c,p)=>W.some(m=>c[m][`${t}_us`]||c[m].critical_us)&&c.modules.some(m=>n.has(m))?[{key:Lt(i,p),label:c.label,owner:a}]:[]))}var Zr=6;function Wo({context:e,node:t}){let{tree:o,clock:n}=e,s=N(()=>ti(o,n,t.members),[o,n,t]);return r(k,{children:[!Te(t)&&r("p",{class:"hint",children:[U(t.reasons.forward??"unknown"),": it has no times."]}),s.length>0&&r("div",{class:"fused",children:[r("p",{class:"hint",children:[Te(t)?"Some of its work":"Its work"," was fused with other modules, and counts here:"]}),r("ul",{"aria-label":"Fused kernels",children:s.slice(0,Zr).map(({key:i,label:a,owner:l})=>r("li",{children:r(D,{target:{view:"tree",row:i},children:[b(a)," ",r("span",{class:"hint",children:["in ",b(l)]})]})},i))}),s.length>Zr&&r("p",{class:"hint",children:["And ",s.length-Zr," more."]})]})]})}var oi=.05,Wu=110;function ri([e,t],o,n,s){let i=Math.max((t-e)*o,oi),a=e+(t-e-i)*n;return Et([a,a+i],s)}function ni([e,t],o,n){let s=(t-e)*o;return Et([e+s,t+s],n)}function he([e,t],o){let n=Math.max((t-e)*o,(oi-t+e)/2);return[e-n,t+n]}function Et([e,t],[o,n]){let s=Math.min(t-e,n-o),i=Math.min(Math.max(e,o),n-s);return[i,i+s]}function Ko([e,t],o){let n=Zt((t-e)*Wu/o);if(!n||!Number.isFinite(n))return[];let s=Math.max(3-Math.floor(Math.log10(n)+1e-9),0),i=Math.max(Math.ceil(e/n),0);return Array.from({length:Math.max(Math.floor(t/n)-i+1,0)},(a,l)=>{let c=(i+l)*n;return{us:c,label:`${(c/1e3).toFixed(s)} ms`}})}function si(e,t,o){let n=Qr(t,o);if(!n)return e;let s=o.startsWith("-")?-1:1,i=(a,l)=>a===l?0:a===null?1:l===null?-1:typeof a=="number"?s*(Number(l)-a):s*a.localeCompare(String(l),"en",{numeric:!0});return e.toSorted((a,l)=>i(n.value(a),n.value(l)))}function Qr(e,t){return e.find(o=>o.id===t.replace(/^-/,""))}function ii(e,t,o){return e===t?`-${t}`:e===`-${t}`&&e!==o?"":t}function en(e){return`"${e}"`}function ro(e,t,o=t){return/^".*"$/s.test(e.trim())?e.trim()===en(t):e.toLowerCase().split(/\s+/).filter(Boolean).every(s=>o.toLowerCase().includes(s))}function ai(e,t,o){return o?e.filter(n=>ro(o,n.name,t(n))):e}function tn(e){let t=JSON.stringify(e),o=0;for(let n=0;n<t.length;n++)o=Math.imul(o,31)+t.charCodeAt(n)|0;return(o>>>0).toString(36)}function li(e,t){return{view:e.view,arrivals:t.arrivals+1,...Ku(e,t)}}function Ku(e,t){if(e.view==="ledger")return{};if("row"in e){let{row:n,clock:s=t.clock,recording:i}=e,a={search:"",focus:"",fold:!1,byClass:!1,flat:!1},{phase:l=n.startsWith(K)?null:void 0}=e;return{...a,...l!==void 0&&{phase:l},selected:n,clock:s,...i&&{recording:i,job:!1}}}if("span"in e){let{span:n,call:s}=e;return{pick:s===void 0?{span:n}:{call:s},range:he(n,1),scrollPx:null}}if("phase"in e){let{phase:n}=e,s={groupBy:"name",kinds:[]};return n===t.phase?s:{...s,phase:n,isPhaseOfLink:!0}}let o=en(e.name);return e.view==="calls"?{filter:o,callKinds:[e.kind]}:e.view==="ops"?{filter:o,groupBy:e.groupBy}:{filter:o,pick:"first match"}}function ci({ledger:e,firstStep:t}){let o=e?.caveats.find(({first_step:n})=>n===t);return o?r("p",{class:"not-the-job",children:[r(G,{name:"info"}),r("span",{children:[r(St,{text:o.sentence_pieces})," ",r(D,{target:{view:"ledger"},children:"Show the ledger"})]})]}):null}function Nt(e,t){return e.kind==="range"&&e.label!==t.rangeName&&!M}function Mt(e){return{rangeName:e.label,selected:"",search:""}}function Hu(e){let t=null;for(let o of e)o!==null&&(t=(t??0)+o);return t}function Le(e){return e.includes(null)?null:Hu(e)??0}var zu=0xcbf29ce484222325n,Gu=0x100000001b3n;function no(e,t,o){if(!t.length)return[];let[n,s]=[on(e.key,t),new Set(o.minorParts.get(e.key))],i=[],a=[];for(let[l,c]of t.entries()){let p={...qu(e,c,o),key:n[l],isMinor:s.has(l)},u=c.parents.length;a[u]=p,oo(p)&&(a[u-1]?.children??i).push(p)}return i}function on(e,t){let o=[e];return t.map((n,s)=>{let i=n.parents.length,a=ui(n)?ju(`${o[i]} ${n.kind} ${n.label}`):s;return o[i+1]=Lt(e,a)})}function rn(e,t){return Ho(e,`${t.clock}_us`,t)}function qu(e,t,o){let n=ui(t),s=`${o.clock}_total_us`,i={...Fe,total:Ho(t,s,o),self:n&&rn(t,o),critical:Ho(t,"critical_total_us",o)};for(let p of to(o))i[p]=Ho(t,s,o,[p]);let a=n?[e.path,...t.parents,t.label]:void 0,l=t.modules.length?`fused: ${t.modules.join(", ")}`:t.label,c=e.key!==K&&e.key.startsWith(K);return{kind:n??"part",label:t.label,path:a?.join(" > ")??l,trail:a,outsideRow:c?e.path:void 0,className:null,members:[],figures:i,work:null,reasons:{},children:[]}}function Ho(e,t,o,n=to(o)){let s=a=>o.phase==="forward"&&e.only_forward||e[a],i=Le(n.map(a=>s(a)[t]));return i===null?null:i/o.steps}function ui({kind:e}){return e==="range"||e==="function"?e:null}function ju(e){let t=zu;for(let o of e)t=BigInt.asUintN(64,(t^BigInt(o.codePointAt(0)))*Gu);return t.toString(36)}var Yu=["least_us","compute_bound_us","memory_bound_us","formula_us","headroom_us"];function pi(e,t,o){return o.flatMap(n=>{let s=e[n];if(typeof s.least_us!="number")return[];let i=Object.fromEntries(Yu.map(l=>[l,s[l]/t])),a=(s.device_us??s.host_us)/t;return{...i,phase:n,measured_us:a}})}function et(e){let t=l=>e.reduce((c,p)=>c+p[l],0),[o,n]=[t("least_us"),t("measured_us")];if(!t("formula_us")||!n)return null;let[s,i]=[t("compute_bound_us"),t("memory_bound_us")],a=100*(o-s-i)/n;return{...so(100*o/n,a),leastUs:o,headroomUs:t("headroom_us"),formulaPercent:Math.min(100*t("formula_us")/n,100),bound:s>i?"compute":"memory"}}function so(e,t){return{percent:e,isAtMost:t>=5}}function tt({percent:e,isAtMost:t}){let o=j(e,100);return t?`\u2264${o.replace("<","")}`:o}function zo({mfu_percent:e,is_mfu_a_lower_bound:t}){return e===null?null:`MFU ${t?"at least ":""}${j(e,100)}`}function oe(e,t){return e===null?null:e/t}var Ju={...nn(()=>0),counted_host_us:0};function mi(e,t,o=W){return o.some(n=>e[n].flops===null)?null:hi(n=>o.includes(n)?{...nn(s=>(e[n][s]??0)/t),counted_host_us:oe(e[n].counted_host_us,t)}:Ju)}function di(e){return!e.length||e.includes(null)?null:hi(t=>fi(e.map(o=>o[t])))}function Go(e,t=W){return e&&fi(t.map(o=>e[o]))}function qo(e){let t=e?.counted_device_us?"device":"host";if(!e?.flops)return null;let[o,n]=[e[`${t}_us`],e[`counted_${t}_us`]];if(!o||n===null)return null;let s=Math.min(n/o,1);return{clock:t,perSecond:1e6*e.flops/o,covered:s}}function fi(e){let t=n=>e.reduce((s,i)=>s+(i[n]??0),0),o=e.every(n=>n.counted_host_us!==null);return{...nn(t),counted_host_us:o?t("counted_host_us"):null}}function nn(e){return{flops:e("flops"),host_us:e("host_us"),device_us:e("device_us"),counted_device_us:e("counted_device_us")}}function hi(e){return{forward:e("forward"),backward:e("backward"),recompute:e("recompute"),communication:e("communication")}}function gi(e,t){let o=e.outside.filter(p=>oo(io(p,t))&&p.name!==kt),n=o.map(p=>io(p,t).figures),s=p=>Le(n.map(u=>u[p])),i={total:s("total"),critical:s("critical"),flops:s("flops")},a=sn(K,"Outside modules",i,t),l=o.filter(p=>p.is_merged),c=[...o.filter(p=>!p.is_merged).map(p=>Zu(p,t)),...l.length?no(a,e.loose_parts,t):[],...l.map(p=>Qu(p,t))];return{...a,children:c}}function bi(e,t){let o=e.outside.find(({name:s})=>s===kt),n=o&&io(o,t);return n&&oo(n)?n:void 0}function io(e,t){let o=t.phase?e.phases[t.phase]:e,n=a=>o?oe(o[a],t.steps):0,s={total:n(`${t.clock}_us`),critical:n("critical_us"),flops:n("flops"),roof:o?.rate?.roof_percent??null},i=s.roof===null?null:so(s.roof,o.rate.assumed_percent);return{...sn(K+e.name,e.name,s,t),roofShare:i}}function Zu(e,t){let o=io(e,t);return{...o,parts:no(o,e.parts,t)}}function Qu(e,t){let{key:o,label:n,figures:s}=io(e,t),i=(c,p)=>{let u=Le(e.parts.map(m=>rn(m,{...t,clock:p})));return c===null||u===null?null:Math.max(Math.round(1e3*t.steps*(c-u)),0)/1e3/t.steps},a=i(s.total,t.clock),l={total:a,self:a,critical:i(s.critical,"critical")};return{...sn(o,n,l,t),whole:s}}function sn(e,t,o,{phase:n}){return{key:e,kind:"outside",label:t,path:t,className:null,members:[],figures:{...Fe,...o,...n&&{[n]:o.total}},work:null,reasons:{},children:[]}}function mt(e){let[t,o]=[_i(e),{...Fe}];for(let n of eo){let s=n==="parameters"?e:t;o[n]=Le(s.map(i=>i.figures[n]))}return{...o,...ln(wi(e)),roof:et(an(e))?.percent??null}}function ln(e){let t=Go(e),o=qo(t);return{flops:t?.flops??null,rate:o?.perSecond??null,covered:o?100*o.covered:null}}function cn(e,t){let o=t.map(d=>d.members[0]),n=new Set(o),s=new Map(e.members.map((d,f)=>[d,e.inside[f]??null])),i=d=>{let f=s.get(d)??null;return f!==null&&(n.has(f)||i(f))},a=t.filter(d=>!i(d.members[0])),[l,{self:c,calls:p}]=[mt(a),mt(t)],u=t.filter(d=>d.figures.headroom!==null),m=u.length?mt(u).headroom:null,h=a.length===1||e.parameters_add_up&&a.every(d=>s.get(d.members[0])===null);return{key:un(e),kind:"class",label:e.name,path:e.name,className:null,count:t.length,isBlank:t.every(d=>d.isBlank),members:o,figures:{...l,self:c,calls:p,headroom:m,parameters:h?l.parameters:null},work:wi(a),roofTimes:an(a),roofShare:et(an(a)),reasons:ep(a),children:t}}function un({name:e}){return`class:${e}`}function _i(e){return e.some(Te)?e.filter(Te):e}function wi(e){return di(_i(e).map(t=>t.work))}function an(e){return e.flatMap(t=>t.roofTimes??[])}function ep(e){let t=e.find(n=>!n.reasons.forward)??e[0],o=W.filter(n=>e.every(s=>s.reasons[n]));return Object.fromEntries(o.map(n=>[n,t.reasons[n]]))}function yi({tree:e,marks:t},o,n){let s=t.clocks[o],i=new Map(Object.entries(s.minor_parts)),a={clock:o,phase:n,steps:e.steps.length,minorParts:i},l=[],c=new Map,p=e.modules.map((h,d)=>{let f=xi(h,{key:h.path,path:h.path},[d],a);return c.set(h.path,f),(c.get(h.parent)?.children??l).push(f),f});for(let h of t.named_after_class)p[h].isNamedAfterClass=!0;let u=({name:h,members:d,stands_out:f,fold:g})=>{let w=p[d[0]];return{...g?{...xi(t.sums[g.sum],g,d,a),kind:"fold",count:d.length,isNamedAfterClass:w.isNamedAfterClass}:w,label:h,standsOut:f,children:[]}},m;return{modules:l,byIndex:p,folded:()=>m??=tp(s.folded,u),classes:t.classes,outside:gi(e,a),earlier:bi(e,a)}}function tp(e,t){let[o,n]=[[],[]];for(let s of e){let i=n[s.indent]=t(s);(n[s.indent-1]?.children??o).push(i)}return o}function xi(e,{key:t,path:o},n,s){let{clock:i,steps:a}=s,l=to(s),c=d=>oe(Le(l.map(f=>e[f][d])),a),p=mi(e,a,l),u=pi(e,a,l),m=et(u),h={...Fe,total:c(`${i}_us`),self:c(`${i}_self_us`),critical:c("critical_us"),calls:oe(e.calls,a),parameters:e.parameters,...ln(p),roof:m?.percent??null,headroom:m?c("headroom_self_us"):null};for(let d of l)h[d]=oe(e[d][`${i}_us`],a);return{key:t,kind:"module",label:e.name,path:o,className:e.class,isShared:e.shared,isBlank:e.is_blank,members:n,figures:h,work:p,roofTimes:u,roofShare:m,reasons:e.reasons,children:[],parts:no({key:t,path:o},e.parts,s)}}function pn(e){return e.map(t=>({...t,children:[...t.parts??[],...pn(t.children)]}))}function jo(e){return{...e,label:e.path,isListed:!0,children:[]}}function $e(e,t){for(let o of e)t(o)!==!1&&$e(o.children,t)}function Ee(e,t){for(let o of e){if(o.key===t)return[o];let n=Ee(o.children,t);if(n.length)return[o,...n]}return[]}var vi="",ki={rows:new Map,subtrees:new Map};function Xo(e,t,o){let n=new Map(e.rows);for(let s of t)n.set(s.key,o);return{...e,rows:n}}function Ti(e,t,o){let[n,s]=[new Map(e.rows),new Map(e.subtrees)];return $e([t],i=>{n.delete(i.key),s.delete(i.key)}),{rows:n,subtrees:s.set(t.key,o)}}function Ci(e){return{rows:new Map,subtrees:new Map([[vi,e]])}}function ao(e,t="total"){let o=s=>s.figures[t]??0;if(!e.length)return[];let n=e.reduce((s,i)=>o(i)>o(s)?i:s);return[n.key,...o(n)?ao(n.children,t):[]]}function Ri(e,t,o){let n=[],s=(i,a,l)=>i.forEach((c,p)=>{let u=t.subtrees.get(c.key)??l,m=t.rows.get(c.key)??u??o.has(c.key),h={node:c,level:(a?.level??0)+1,position:p+1,siblings:i.length,isOpen:m&&c.children.length>0,parent:a};n.push(h),h.isOpen&&s(c.children,h,u)});return s(e,void 0,t.subtrees.get(vi)),n}function mn(e){return e.map(t=>{if(t.isMinor||!t.children.length)return t;let o=mn(t.children),n=o.filter(a=>a.isMinor);if(n.length<2)return{...t,children:o};let s=o.filter(a=>!a.isMinor),i=s.map(pt).lastIndexOf(!0)+1;return s.splice(i,0,op(t,n)),{...t,children:s}})}function op(e,t){let o=`${t.length} small functions`,n=[...e.trail??[e.path],o];return{key:pt(e)?`${e.key.slice(0,-1)}small]`:Lt(e.key,"small"),kind:"gathered",label:o,path:n.join(" > "),trail:n,className:null,members:[],figures:mt(t),work:null,reasons:{},children:t}}function Si(e,t){let o=t.toLowerCase(),n=new Set,s=0,i=(l,c)=>l.flatMap(p=>{let u=i(p.children,!1),m=rp(p,o);return m&&p.kind!=="class"&&(s+=1),u.length?(n.add(p.key),[m&&!c?p:{...p,children:u}]):m?[p]:[]});return{nodes:i(e,!0),ancestors:n,matches:s}}function rp(e,t){let o=e.path.toLowerCase(),n=o.lastIndexOf(t);return n>=0&&n+t.length>o.length-e.label.length?!0:e.className?.toLowerCase().includes(t)??!1}function dn(e,t){if(!t)return e;let o=({figures:n})=>{let s=n[t.by];return s===null?Number.MAX_VALUE:t.ascending?s:-s};return e.map(n=>({...n,children:dn(n.children,t)})).sort((n,s)=>o(n)-o(s))}function Pi(e,t){return t===null?null:e?.by!==t?{by:t,ascending:!1}:e.ascending?null:{by:t,ascending:!0}}function Yo(e,t){let{outside:o}=e,n=t.search.trim(),s=np(e,t),i=sp(e,s.at(-1),fn(t));t.flat?i=Ei(i).map(jo):t.byClass&&(i=ip(e,i));let a=ot(t)?ao(i,"self").slice(0,1):ao(i),l=!s.length&&!t.flat&&o.children.length>0;if(i=pn(l?[...i,o]:i),n){let{nodes:p,ancestors:u,matches:m}=Si(i,n),h=t.byClass?ap(e,p):p;return{roots:Li(h,t),openByDefault:u,slowest:a,trail:s,matches:m}}let c=new Set([K,...o.children.filter(p=>!Ie(p)).map(p=>p.key),...ao(o.children.filter(Ie)),...ot(t)?[]:a]);return i=Li(mn(i),t),{roots:i,openByDefault:c,slowest:a,trail:s,matches:null}}function ot({flat:e,byClass:t}){return e||t}function fn(e){return e.fold&&!e.search.trim()&&!ot(e)}function Jo(e){let{sort:t,phase:o}=e;if(!t)return ot(e)?{by:"self",ascending:!1}:null;let n=["total",...W].includes(t.by);return o&&n?{...t,by:o}:t}function Li(e,t){let o=dn(e,Jo(t)),n=s=>s.kind==="outside";return[...o.filter(s=>!n(s)),...o.filter(n)]}function np(e,{focus:t,fold:o}){if(!t)return[];let n=Ee(e.modules,t);return n.length||!o?n:Ee(e.folded(),t)}function sp(e,t,o){if(!t)return o?e.folded():e.modules;let n=t.members.map(a=>e.byIndex[a]);if(t.kind==="fold")return o?[t]:n.map(a=>({...jo(a),children:a.children}));if(!o)return n;let[s,i]=[Ni(n),[]];return $e(e.folded(),a=>a.members.every(l=>s.has(l))?(i.push(a),!1):!0),i.length?i:n}function ip(e,t){let o=Ni(t);return e.classes.flatMap(n=>{let i=n.members.filter(a=>o.has(a)).map(a=>jo(e.byIndex[a]));return i.length?[cn(n,i)]:[]})}function ap({classes:e},t){let o=new Map(e.map(n=>[un(n),n]));return t.map(n=>n.kind==="class"?cn(o.get(n.key),n.children):n)}function Ei(e){let t=[];return $e(e,o=>{t.push(o)}),t}function Ni(e){return new Set(Ei(e).flatMap(t=>t.members))}var At=K+kt;function lo(e,t){let o=e.outside.find(({name:n})=>n===kt);return((e.total[`${t}_us`]??0)-(o?.[`${t}_us`]??0))/e.steps.length}function Mi({tree:e,marks:t},{modules:o,outside:n},s,i){let a=lo(e,s),l=e.total.critical_us===null?null:lo(e,"critical"),c=oe(e.total.flops,e.steps.length),p={...Fe,total:a,critical:l,flops:c};if(i){let u=[...o.filter(m=>!m.isBlank),n];for(let m of["total","critical","flops"])p[m]!==null&&(p[m]=Le(u.map(h=>h.figures[m])));p[i]=p.total}return{figures:p,wholeUs:a,criticalUs:l,isStep:t.clocks[s].is_step}}function Ai(e,t,o,n){if(!n)return;let{modules:s,outside:i}=e,a=m=>Ee([...s,i],m).at(-1)??Ee(t,m).at(-1)??Ee(Yo(e,{...o,search:""}).roots,m).at(-1),l=a(n);if(l&&!pt(l))return l;let c=n.replace(/\[\w+\]$/,""),p=c===n?void 0:a(c);if(p||!c.startsWith(K))return p;let u=c.slice(K.length);return{...i,key:c,label:u,path:u,children:[]}}function Oi(e,t,o,n){let{phase:s,fold:i,byClass:a,flat:l,search:c,sort:p}=o,u=N(()=>yi(e,t,s),[e,t,s]),m=N(()=>Yo(u,o),[u,i,o.focus,a,l,c,p]),{roots:h,trail:d}=m,f=lp(o),g=o[f],w=N(()=>Ri(h,g,m.openByDefault),[m,g]),C=w.findIndex(x=>x.node.key===o.selected),_=w[C],y=(x,E)=>n({[f]:x,...E&&{selected:E.key}});z(()=>{let x=_?[]:Ee(h,o.selected).slice(0,-1);x.length&&y(Xo(g,x,!0))},[m,o.selected,o.arrivals]);let T=x=>x.key!==o.focus&&(x.kind==="module"||x.kind==="fold"),v=x=>n({focus:x?.key??"",search:"",expansion:x?Xo(o.expansion,[x],!0):o.expansion});return{...m,sort:Jo(o),rows:w,selected:_,selectedIndex:C,forest:u,footer:N(()=>Mi(e,u,t,s),[u]),subject:N(()=>Ai(u,h,o,o.selected),[m,o.selected]),select:x=>x&&n({selected:x.node.key}),setOpen:({node:x},E)=>y(Xo(g,[x],E),x),setSubtreeOpen:({node:x},E)=>y(Ti(g,x,E),x),setAllOpen:x=>y(Ci(x),x?void 0:Ee(h,o.selected)[0]),sortBy:x=>n({sort:Pi(Jo(o),x)}),search:x=>n({search:x,searchExpansion:ki}),toggleClasses:()=>n({byClass:!o.byClass,flat:!1}),toggleFlat:()=>n({flat:!o.flat,byClass:!1,sort:null}),canSelectRange:x=>Nt(x,o),selectRange:x=>n(Mt(x)),canFocus:T,focus:v,focusOnParent:()=>v(d.at(-2))}}function lp({search:e,byClass:t,flat:o}){return e.trim()?"searchExpansion":t||o?"classExpansion":"expansion"}var Ce=[[["\u2191","\u2193"],"Previous or next row"],[["Enter"],"Show the row's whole name and links"],[["x"],"Export CSV"]],Re=[[["/"],"Filter by name"]],Zo=[[["+","-"],"Zoom in or out"],[["\u2190","\u2192"],"Pan"],[["0"],"Fit the steps"]];function pe(e){let{text:t,label:o="Filter by name",placeholder:n=o,onInput:s,onLeave:i,children:a}=e,l=V(null);return J({"/":()=>{l.current?.focus(),l.current?.select()}}),r("div",{class:"search",children:[r(G,{name:"search"}),r("input",{ref:l,type:"search","aria-label":o,placeholder:n,spellcheck:!1,value:t,onInput:p=>s(p.currentTarget.value),onKeyDown:p=>{p.isComposing||!["Escape","Enter","ArrowDown"].includes(p.key)||(p.preventDefault(),p.key==="Escape"&&s(""),l.current.blur(),i?.())}}),a,!t.trim()&&r("kbd",{"aria-hidden":"true",children:"/"})]})}function Ot(e,t,o){return t.includes(o)?t.filter(n=>n!==o):e.filter(n=>n===o||t.includes(n))}function Ne(e){return e==="kernel"||e==="copy"}var cp={operator:"Operators",range:"Ranges",optimizer:"Optimizer",dataloader:"DataLoader",runtime:"Runtime",kernel:"Kernels",copy:"Copies"};function up(e){return e==="runtime"||Ne(e)}function Qo({chosen:e,hasDevice:t,onChoose:o}){let n=Jt.filter(i=>t||!up(i)||e.includes(i)),s=i=>{let a=Ot(Jt,e,i);a.length&&o(a)};return r(ke,{label:"What to list",options:n.map(i=>[i,cp[i]]),isOn:i=>e.includes(i),onChoose:s})}function Ft({value:e,onCommit:t,...o}){let[n,s]=A();return r("input",{type:"number",...o,value:n??String(e??""),onInput:i=>s(i.currentTarget.value),onChange:i=>{s(void 0),t(i.currentTarget.valueAsNumber)},onBlur:()=>s(void 0)})}function _e({name:e,clock:t}){let o=pp(ye().tree,e),n=o.startsWith(K)?o.slice(K.length):o;return r(D,{target:{view:"tree",row:o,clock:t},children:b(n)})}function pp(e,t){return e.outside.some(n=>n.name===t)&&e.modules.every(n=>n.path!==t)?K+t:t}var Fi=200;function Ii(e){let t=document.activeElement,n=[...(t.closest(".table")??document.querySelector(".table"))?.querySelectorAll("tbody th button")??[]];n[Math.max(n.indexOf(t)+e,0)]?.focus()}function ne(e){let{label:t,rows:o,columns:n,sort:s,onSort:i,depth:a,details:l}=e,{choices:c,update:p}=ye(),u=N(()=>c.openRow?o.findIndex(T=>tn(T)===c.openRow):-1,[o,c.openRow]),m=o[u],h=T=>p({openRow:T===m?"":tn(T)}),[d,f]=A(Fi),g=Math.max(d,u+1),w=V(null);if(ge(()=>{for(let T of[w.current,w.current?.previousElementSibling])T?.scrollIntoView({block:"nearest"})},[c.openRow,m===void 0]),J({ArrowDown:()=>Ii(1),ArrowUp:()=>Ii(-1)}),!o.length){let T=c.phase?`, among them the phase \u201C${c.phase}\u201D`:"";return r("p",{class:"empty",children:["No rows for this selection and these choices",T,"."]})}let[C,..._]=n,y=({id:T,title:v,definition:x,isText:E})=>{let S=s===`-${T}`,[P,O]=E?["ascending","descending"]:["descending","ascending"],q=S?O:P,Z=s===T||S;return r("th",{class:E?"text":"",title:x,"aria-sort":Z?q:void 0,children:i?r("button",{type:"button",onClick:()=>i(T),children:[v,Z&&r(G,{name:"arrow"})]}):v},T)};return r("div",{class:"table",children:[r("table",{"aria-label":t,children:[r("thead",{children:r("tr",{children:n.map(y)})}),r("tbody",{children:o.slice(0,g).map((T,v)=>r(k,{children:[r("tr",{class:"entry",onClick:()=>h(T),children:[r("th",{scope:"row",class:"text",style:{"--depth":Math.min(a?.(T)??0,20)},children:r("button",{type:"button","aria-expanded":T===m,title:b(T.name),children:[!a&&r(G,{name:"chevron"}),r("span",{children:C.show(T)})]})}),_.map(({id:x,show:E,isText:S})=>r("td",{class:S?"text":"",children:E(T)},x))]}),T===m&&r("tr",{ref:w,class:"opened",children:r("td",{colSpan:n.length,children:r("div",{children:[r("code",{children:b(T.name)}),l(T)]})})})]},v))})]}),o.length>g&&r("button",{type:"button",class:"link more",onClick:()=>f(g+Fi),children:["Show more (",ie(o.length-g,"row")," left)"]})]})}function $i({calls:e},t){let o=a=>l=>Ne(l.kind)?null:l[a],n=(a,l,c)=>({id:a,title:l,definition:c,value:p=>p[a],show:p=>b(String(p[a]))}),s=[X(["device_us","Device","Device work from it and the calls inside it."],a=>a.device_us),X(["device_self_us","Self device","Device work that it launched itself."],a=>a.device_self_us)],i=re(["shapes","Input shapes","Of the inputs that are tensors."],a=>Ae(a.shapes));return[te("Name"),re(["module","Module","The module or outside row that owns it."],a=>a.module),Vo(a=>a.phase),n("step","Step","The profiler's step."),n("thread","Thread","The host thread, or the device stream."),{id:"start_us",title:"Start",definition:"From the trace's first event.",value:a=>a.start_us,show:a=>`${(a.start_us/1e3).toFixed(3)} ms`},X(["host_us","Host","Host time with the calls inside it."],o("host_us")),X(["host_self_us","Self host","Host time without them."],o("host_self_us")),...t?s:[],...e.some(a=>a.shapes)?[i]:[]]}var er=200,mp=["operator","range","optimizer","dataloader"];function Vi({context:e}){let{choices:t,update:o,tree:n}=e,s=t.callKinds.length?t.callKinds:mp,i=n.total.device_us!==null,a={kinds:s.join(),search:t.filter,offset:t.offset,limit:er},l=F(e,"calls",a),{data:c}=l,p=c?$i(c,i):[],u=Math.max(Math.ceil((c?.count??0)/er),1),m=Math.floor(t.offset/er)+1,h=d=>o({offset:(Math.min(Math.max(Math.round(d)||1,1),u)-1)*er});return J({",":()=>h(m-1),".":()=>h(m+1)}),r(k,{children:[r("div",{class:"toolbar spaced",children:[r(pe,{placeholder:"Name or module",text:t.filter,onInput:d=>o({filter:d})}),r(Qo,{chosen:s,hasDevice:i,onChoose:d=>o({callKinds:d,offset:0})}),r("span",{class:"spacer"}),r(L,{label:"Previous",shortcut:",",disabled:m<=1,onClick:()=>h(m-1)}),r("label",{class:"pager",children:["Page",r(Ft,{min:1,max:u,value:m,onCommit:h}),"of ",u.toLocaleString("en")]}),r(L,{label:"Next",shortcut:".",disabled:m>=u,onClick:()=>h(m+1)}),r(ue,{label:"Export this page",name:`calls-${m}`,request:l,csv:()=>ce(c?.calls??[],p)})]}),r(I,{request:l,children:({calls:d,count:f,offset:g,notes:w})=>r(k,{children:[r($,{notes:w,isAboutDevice:s.some(Ne)}),r(ne,{label:"Calls",rows:d,columns:p,depth:C=>C.depth,details:C=>r(k,{children:[C.shapes&&r("code",{children:Ae(C.shapes)}),r(_e,{name:C.module}),r(D,{target:{view:"timeline",span:[C.start_us,C.end_us],call:C.call},children:"Show in the timeline"})]})},g),f>0&&r("footer",{class:"totals",children:r("span",{children:["Calls ",Math.min(g+1,f).toLocaleString("en")," to"," ",(g+d.length).toLocaleString("en")," of ",f.toLocaleString("en"),", in the order they began",s.some(Ne)&&", or were launched"]})})]})})]})}var Ui={title:"Calls",Component:Vi,needsTimes:!0,isAlwaysAsRecorded:!0,keys:[...Ce,...Re,[[",","."],"Previous or next page"]]};function Bi({others:e,base:t,onChoose:o}){return r("div",{class:"toolbar spaced picker",children:[r("label",{for:"base",children:"Compare with"}),r("select",{id:"base",class:"wide",value:t?.id??"",onChange:n=>o(n.currentTarget.value),children:[!t&&r("option",{value:"",disabled:!0,children:"Choose a base\u2026"}),e.map(n=>r("option",{value:n.id,children:wt(b(`${n.run} \xB7 ${n.worker} \xB7 cycle ${n.cycle}`),n.is_unreadable)},n.id))]})]})}function Di(e,t){let o=[i=>!i.is_unreadable,i=>i.run!==t.run,i=>i.rank===t.rank,i=>i.written_ms<t.written_ms],n=e;for(let i of o)n.some(i)&&(n=n.filter(i));let s=i=>Math.abs(i.written_ms-t.written_ms);return n.toSorted((i,a)=>s(i)-s(a))[0]}function tr({rank:e,new:{path:t}}){return e===null||M?{}:{recording:t}}function Wi(e,t){let o=new Map;return e.map(n=>{let s=t?(o.get(n.parent)??-1)+1:0;return o.set(n.path,s),{...n,depth:s,name:n.path,short_name:s?n.name:n.path}})}function me({choices:e,update:t},o,n,s,i){let a=Qr(n,e.tableSort)?e.tableSort:s;return{rows:N(()=>si(ai(o??[],i,e.filter),n,a),[o,e.filter,a]),columns:n,sort:a,onSort:p=>t({tableSort:ii(a,p,s)})}}function Ki(e){let t=new Set;for(let o of e.toReversed())(o.has_changed||t.has(o.path))&&t.add(o.path).add(o.parent);return e.filter(o=>t.has(o.path))}function or({count:e}){return e===1?null:r("span",{class:"hint",children:` \xD7${e.toLocaleString("en")}`})}function co({change:e,withPercent:t}){let{change_us:o,base_us:n,new_us:s,status:i}=e,a=i==="same",l=o>0?"slower":"faster",c=t&&n&&s!==null?100*o/n:null;return r("span",{class:a?"hint":l,title:a?"Very small, or may be noise":i,children:[a&&o!==0&&"~ ",Be(o),c!==null&&` (${hn(c)})`]})}function rr(e){return!e||e.low_us==null||e.high_us==null?"":`${Be(e.low_us)} to ${Be(e.high_us)}`}function hn(e){return`${e.toLocaleString("en",{maximumFractionDigits:0,signDisplay:"exceptZero"}).replace("-","\u2212")}%`}function nr(e,t,o,n,s=!1){return{id:e,title:t,definition:o,value:i=>n(i)?.change_us??null,show:i=>n(i)?r(co,{change:n(i),withPercent:s}):r("span",{class:"hint",children:"not seen"})}}function Hi(e,t){let o=`${U(e)} time`;return[{id:"status",title:e==="self"?"Status":"Self status",definition:"Of its self time, so a parent is not blamed for a child.",value:n=>n.status,show:n=>n.status!=="same"&&n.status,isText:!0},X([`${e}_base_us`,"Base",`${o} before.`],n=>t(n)?.base_us??null),X([`${e}_new_us`,"New",`${o} after.`],n=>t(n)?.new_us??null),nr(`${e}_change_us`,"Change","New less base.",t,!0),{id:`${e}_low_us`,title:"Interval",definition:"The 95% confidence interval of the change. It sorts by its lower end.",value:n=>t(n)?.low_us??null,show:n=>r("span",{class:"hint",children:rr(t(n))})}]}function zi({status:e,base_us:t,new_us:o,change_us:n,low_us:s}){return{status:e,total_base_us:t,total_new_us:o,total_change_us:n,total_low_us:s}}function dp(e){let t=e.remark==="replaced"?`replaced ${e.base_class}`:e.remark,o=e.base_path&&`was ${e.base_path}`,n=!e.is_in_total&&"not in the total";return[e.class,t,o,n].filter(Boolean).join(", ")}var Gi=[{...te("Module"),show:e=>r(k,{children:[b(e.short_name),r(or,{count:e.count})]})},...Hi("total",e=>e.total),nr("forward_change_us","Forward","The change in forward.",e=>e.forward),nr("backward_change_us","Backward","In backward and recomputation.",e=>e.backward),nr("self_change_us","Self","The change that is in none of its children.",e=>e.self),re(["about","Class","Also whether it was replaced, is no longer called, or had another path."],dp)],qi=[te("Name"),...Hi("self",e=>e.self),He(["base_calls","Base calls","Per step."],e=>e.base_calls),He(["new_calls","New calls","Per step."],e=>e.new_calls)];function ji({diff:e,context:t,isFolded:o,onFold:n}){let{choices:s,update:i}=t,a=["modules","operators","kernels"].filter(_=>e[_].length&&(_!=="modules"||e.has_modules)),[l,c]=A(),p=a.find(_=>_===l)??a[0]??"modules",[u,m]=A(!1),h=p==="modules"&&!s.filter&&!s.tableSort,{modules:d}=o&&!s.filter&&e.folded||e,f=N(()=>{if(p!=="modules")return e[p].filter(y=>!u||y.status!=="same");let _=[...d,...e.outside];return Wi(u?Ki(_):_,h)},[e,d,p,u,h]),g=p==="modules"?Gi:qi,w=me(t,f,g,"",_=>_.name),C=p==="modules"?zi(e.total):void 0;return r(k,{children:[r("div",{class:"toolbar spaced",children:[r(pe,{text:s.filter,onInput:_=>i({filter:_})}),r(ke,{label:"Table",options:a.map(_=>[_,U(_)]),isOn:_=>_===p,onChoose:_=>{c(_),i({tableSort:""})}}),r(L,{label:"Only changes",isPressed:u,onClick:()=>m(!u)}),e.folded&&r(L,{label:"Fold repeats",icon:"fold",isPressed:o,onClick:()=>n(!o)}),r("span",{class:"hint spacer",children:[U(e.clock)," time per step. ~ may be noise."]}),r(ue,{name:"diff",csv:()=>ce(w.rows,g,C)})]}),r(ne,{label:"Changes",...w,depth:_=>"depth"in _?_.depth:0,details:_=>"path"in _&&_.key!==null&&r(D,{target:{view:"tree",row:_.key,phase:null,clock:e.clock,...tr(e)},children:b(_.count>1?_.key:_.path)})})]})}function It(e,{row:t,part:o,phase:n,clock:s}){let i=o.length?fp(e,t):[],a=i.findIndex(({parents:l,label:c})=>l.length===o.length-1&&[...l,c].every((p,u)=>p===o[u]));return{view:"tree",row:on(t,i)[a]??t,phase:n,clock:s}}function $t({row:e,part:t}){return t.at(-1)??(e.startsWith(K)?e.slice(K.length):e)}function fp(e,t){return t===K?e.loose_parts:(e.modules.find(({path:n})=>n===t)??e.outside.find(({name:n})=>K+n===t))?.parts??[]}var Xi=5;function Yi({diff:e,breakdown:t,context:o}){let{causes:n}=t,s=n.slice(Xi),i=s.reduce((a,l)=>a+l.self.change_us,t.rest_us);return r("section",{class:"headline","aria-label":"What changed",children:[M&&r("p",{class:"hint",children:["Compared with ",b(e.base.path)]}),r("div",{class:"measures",children:[e.headline.map(({title:a,change:l,verdict:c})=>r("p",{children:[r("span",{class:"hint",children:a})," ",R(l.base_us)," \u2192"," ",r("b",{children:R(l.new_us)})," ",r(co,{change:l,withPercent:!0})," ",r("span",{class:"hint",children:[c,e.has_enough_steps&&` (interval ${rr(l)})`]})]},a)),e.memory&&r(hp,{peak:e.memory})]}),e.on_recomputation.map(a=>r("p",{children:b(a)},a)),o.clock==="critical"&&e.clock!=="critical"&&r("p",{class:"hint",children:["The base has no critical time, so ",e.clock," time is compared."]}),e.has_enough_steps&&e.has_modules&&!n.length&&r("p",{children:["No module's own ",e.clock," time changed by more than the noise."]}),r("ol",{children:n.slice(0,Xi).map((a,l)=>r(gp,{cause:a,diff:e,tree:o.tree},l))}),n.length>0&&r("p",{class:"hint",children:["Everything else: ",Be(i)]}),s.length>0&&r("p",{class:"hint",children:["And ",s.length," more: sort the table by Self."]})]})}function hp({peak:e}){let t=e.new_bytes-e.base_bytes;return r("p",{children:[r("span",{class:"hint",children:["Peak memory on ",b(e.device)]})," ",Y(e.base_bytes)," ","\u2192 ",r("b",{children:Y(e.new_bytes)})," ",t!==0&&r("span",{class:t>0?"slower":"faster",children:[t>0?"+":"\u2212",Y(Math.abs(t)),e.base_bytes>0&&` (${hn(100*t/e.base_bytes)})`]})]})}function gp({cause:e,diff:t,tree:o}){let{module:n,status:s,phase:i,operators:a,place:l,count:c}=e,p=m=>l&&r(D,{target:{...It(o,l),...tr(t)},children:m}),u=a.map(m=>`${m.short_name} ${Be(m.change_us)}`);return r("li",{children:[r(co,{change:e.self,withPercent:!0}),r("span",{children:[c===1&&p(b(n))||b(n),r(or,{count:c})," ",c>1&&p("Show the first")," ",r("span",{class:"hint",title:b(a.map(m=>m.name).join(", ")),children:["\xB7 ",e.is_sure?U(s):"May be noise",i&&`, mostly in ${i}`,u.length>0&&`. Over all phases: ${b(u.join(", "))}`]})]})]})}var Ji="Record another run below the same log directory, and it can be chosen here.";function Zi({context:e}){let{choices:t,update:o,recording:n,listing:s,onDiffNotes:i}=e,[a,l]=A(!0),c=w=>w===n||e.job&&w.job===n.job&&w.cycle===n.cycle,p=s.recordings.filter(w=>!c(w)),u=!M&&t.base!==""&&t.base!==n.id,m=u?p.find(w=>w.id===t.base):Di(p,n),h={base:m?.id,clock:e.clock},d={...e,selected:void 0},f=F(d,"diff",m||M?h:null,m&&[m]),g=f.error?void 0:f.data?.notes;return ge(()=>(i(g),()=>i(void 0)),[g]),!m&&!u&&!M?r("div",{class:"notice",children:[r("h2",{children:"Nothing to compare with"}),r("p",{children:Ji})]}):r(k,{children:[p.length>0&&r(Bi,{others:p,base:m,onChoose:w=>o({base:w})}),u&&!m?r(We,{isNested:!0,title:"The base is not in the log directory",message:t.base,children:p.length>0?"Choose another one above.":Ji}):r(I,{request:f,children:w=>r(k,{children:[r(Yi,{diff:w,context:e,breakdown:a&&w.folded||w}),r($,{notes:w.notes}),r(ji,{diff:w,context:e,isFolded:a,onFold:l})]})})]})}var Qi={title:"Diff",Component:Zi,ignoresSelection:!0,ignoresPhase:!0,keys:[...Ce,...Re]};var ea=3,bp=22,_p=6,gn=40,wp=4;function Ve(e){let{boxes:t,boxHeight:o,fullHeight:n,revealTop:s}=e,i=V(null),a=V(null),l=V({x:0,y:0,distance:0}),[c,p]=A({width:0,height:0,scrollTop:0}),[u,m]=A(),h=()=>{let{clientWidth:y,clientHeight:T,scrollTop:v}=i.current;p({width:y,height:T,scrollTop:v}),e.onWidth(y)};ge(()=>{let[y,T]=[new ResizeObserver(h),new MutationObserver(h)];return h(),y.observe(i.current),T.observe(document.documentElement,{attributeFilter:["class"]}),()=>{y.disconnect(),T.disconnect()}},[]),ge(()=>yp(a.current,c,t,o,e.decorate),[c,t,e.decorate]);let d=V(void 0),f=()=>{d.current=i.current.scrollTop,e.onScroll?.(d.current)};ge(()=>{e.scrollTop!==void 0&&e.scrollTop!==d.current&&(i.current.scrollTop=e.scrollTop)},[e.scrollTop]),z(()=>{let{scrollTop:y,clientHeight:T}=i.current;if(s===void 0)return;let v=wp*o;(s<y+v||s>y+T-v)&&(i.current.scrollTop=s-T/2),f()},[s]);let g=(y,T)=>{let v=t.filter(({top:E})=>E<=T+c.scrollTop&&T+c.scrollTop<E+o),x=E=>v.find(S=>S.left-E<=y&&y<S.right+E);return x(0)??x(ea)},w=y=>{let T=y.buttons===1&&e.onDrag;if(m(T?void 0:{x:y.offsetX,y:y.offsetY}),!T)return;let[v,x]=[y.clientX-l.current.x,y.clientY-l.current.y],E=l.current.distance+Math.hypot(v,x);l.current={x:y.clientX,y:y.clientY,distance:E},i.current.scrollTop-=x,e.onDrag(v/c.width)},C=y=>{let T=y.ctrlKey||y.metaKey,v=Math.abs(y.deltaX)>Math.abs(y.deltaY);if(!e.onZoom||!e.onDrag||!(T||v))return;y.preventDefault();let x=Math.min(Math.max(y.deltaY,-gn),gn);T?e.onZoom(1.5**(x/gn),y.offsetX/c.width):e.onDrag(-y.deltaX/c.width)},_=u&&g(u.x,u.y);return r("div",{class:"canvas","aria-busy":e.isBusy,children:[r("div",{ref:i,role:"application","aria-label":e.label,tabIndex:0,onScroll:()=>{h(),f()},children:r("div",{style:{height:`${n}px`,minHeight:"100%",overflow:"clip"},children:r("canvas",{ref:a,style:{width:`${c.width}px`,height:`${c.height}px`},onPointerDown:y=>{l.current={x:y.clientX,y:y.clientY,distance:0},m(void 0),y.currentTarget.setPointerCapture(y.pointerId)},onPointerLeave:()=>m(void 0),onClick:({offsetX:y,offsetY:T})=>l.current.distance<ea&&e.onPick(g(y,T)?.item,{left:y,top:T+c.scrollTop,scrollTop:c.scrollTop}),onDblClick:({offsetX:y,offsetY:T})=>{let v=g(y,T);v&&e.onOpen?.(v.item)},onPointerMove:w,onWheel:C})})}),_&&r("div",{role:"tooltip",class:"hover",style:xp(u,c),children:e.tooltip(_.item)})]})}function xp({x:e,y:t},o){return{...e<o.width/2?{left:`${e+12}px`}:{right:`${o.width-e+12}px`},...t<o.height-90?{top:`${t+16}px`}:{bottom:`${o.height-t+8}px`}}}function yp(e,t,o,n,s){e.width=t.width*devicePixelRatio,e.height=t.height*devicePixelRatio;let i=e.getContext("2d"),a=getComputedStyle(e),l={},c=p=>l[p]??=a.getPropertyValue(`--${p}`);i.scale(devicePixelRatio,devicePixelRatio),i.font=`11px ${a.fontFamily}`,i.textBaseline="middle";for(let p of o){let u=p.top-t.scrollTop,[m,h]=[Math.max(p.left,-2),Math.min(p.right,t.width+2)];if(u<-n||u>t.height||h<m)continue;let d=Math.max(h-m-(h-m>3?1:0),.8);i.globalAlpha=p.strength*(p.isFaded?.25:1),i.fillStyle=c(p.colour),i.fillRect(m,u,d,n-1),i.globalAlpha=1,d>bp&&p.label&&(i.fillStyle=c(p.isFaded?"muted":"text"),i.fillText(vp(i,p.label,d-8),Math.max(m,0)+4,u+n/2)),p.isPicked&&(i.strokeStyle=c("text"),i.lineWidth=1.5,i.strokeRect(m,u,d,n-1))}s?.({pen:i,colour:c,...t})}function vp(e,t,o){let n=b(t);if(e.measureText(n).width<=o||(n=n.replace(/^aten::/,""),e.measureText(n).width<=o))return n;for(n=n.slice(0,Math.ceil(o/_p));n&&e.measureText(`${n}\u2026`).width>o;)n=n.slice(0,-1);return n.length>1?`${n}\u2026`:""}function ta(e){let t=[];return e.map(o=>{t.length=o.depth;let n=t.at(-1),s=n?.filledTo??0,i=Math.min(s+o.time_us,n?.placed.right??1/0),a={frame:o,left:s,right:i,parent:n?.placed};return n&&(n.filledTo=i),t.push({placed:a,filledTo:s}),a})}function oa(e,t,o){if(o==="ArrowUp")return t.parent;if(o==="ArrowDown")return e.filter(i=>i.parent===t).toSorted((i,a)=>a.frame.time_us-i.frame.time_us)[0];let n=e.filter(s=>s.frame.depth===t.frame.depth);return n[n.indexOf(t)+(o==="ArrowLeft"?-1:1)]}var sr=22,kp=.3,Tp=["ArrowUp","ArrowDown","ArrowLeft","ArrowRight"],Cp={all:.4,phase:.8,module:.62,outside:.62,kernel:.46,copy:.46},Rp=.26;function ra({context:e}){let t=F(e,"flame",{clock:e.clock});return r(I,{request:t,children:o=>r(Sp,{flame:o,context:e})})}function Sp({flame:e,context:t}){let{choices:o,update:n,clock:s}=t,i=N(()=>ta(e.frames),[e]),[a,l]=A(0),c=i[o.zoomedFrame]??i[0],p=i[o.pickedFrame??-1],u=g=>n({pickedFrame:g?i.indexOf(g):null}),m=g=>{n({zoomedFrame:g?i.indexOf(g):0}),g&&u(g)},h=N(()=>{let g=c?a/(c.right-c.left||1):0;return i.map(w=>({item:w,left:(w.left-c.left)*g,right:(w.right-c.left)*g,top:w.frame.depth*sr,label:w.frame.label,colour:w.frame.phase??"outside",strength:Cp[w.frame.kind]??Rp,isFaded:!ro(o.filter,w.frame.name),isPicked:w===p})).filter(w=>Math.min(w.right,a)-Math.max(w.left,0)>kp)},[i,c,p,a,o.filter]),d=({frame:g})=>[`${R(g.time_us/e.steps.length)} per step`,j(g.time_us,i[0].frame.time_us),g.kind!=="phase"&&g.phase].filter(Boolean).join(" \xB7 "),f=g=>u(p?oa(i,p,g)??p:c);return J({...Object.fromEntries(Tp.map(g=>[g,()=>f(g)])),Enter:()=>m(p),Backspace:()=>m(c?.parent),Escape:()=>m(void 0)}),c?r(k,{children:[r("div",{class:"toolbar spaced",children:[r(pe,{text:o.filter,onInput:g=>n({filter:g})}),r(L,{label:"Zoom out",disabled:c===i[0],onClick:()=>m(void 0)}),r("span",{class:"hint",children:["Width is ",s," time. Modules are in full colour, operators pale",s!=="host"&&t.tree.total.device_us!==null&&", and kernels at the tips","."]})]}),r($,{notes:e.notes}),r(Ve,{label:"Flame graph. Arrow keys move, Enter zooms in and Escape zooms out.",boxes:h,boxHeight:sr,fullHeight:h.reduce((g,w)=>Math.max(g,w.top+sr),0),revealTop:p&&p.frame.depth*sr,onWidth:l,tooltip:g=>r(k,{children:[r("b",{children:b(g.frame.kind==="module"?g.frame.name:g.frame.label)}),d(g)]}),onPick:u,onOpen:m}),r("div",{class:"picked",role:"status",children:p?r(k,{children:[["module","outside"].includes(p.frame.kind)?r(_e,{name:p.frame.name}):r("code",{tabIndex:0,children:b(p.frame.name)}),r("span",{children:d(p)}),r(L,{label:"Zoom in",icon:"focus",shortcut:"Enter",onClick:()=>m(p)})]}):r("span",{class:"hint",children:"Click a frame for its whole name. Double-click to zoom in."})})]}):r("p",{class:"empty",children:["No ",s," time for this selection."]})}var na={title:"Flame graph",Component:ra,needsTimes:!0,keys:[[["\u2191","\u2193"],"The parent, or the widest child"],[["\u2190","\u2192"],"The frame beside it"],[["Enter"],"Zoom in on the frame"],[["Backspace"],"Zoom out one level"],[["Esc"],"Zoom out altogether"],...Re]};function ir({name:e,kind:t,example:o}){let n=o?{view:"timeline",span:[o.start_us,o.end_us],call:o.call}:{view:"timeline",name:e};return r(k,{children:[r(D,{target:{view:"calls",name:e,kind:t},children:o?"List all calls of this name":"List its calls"}),r(D,{target:n,children:"Show in the timeline"})]})}var uo={grid:e=>e.geometries.map(t=>po(t.grid)),block:e=>e.geometries.map(t=>po(t.block)),operators:e=>e.operators.map(t=>t.name),modules:e=>e.modules.map(t=>t.name)};function po(e){return e?.join("\xD7")??"unknown"}function sa({steps:e,total:t}){let o="The one with the most time. +N counts the others; open the row for them.",n=r("span",{class:"hint",children:"unknown"});return[te("Kernel"),Je(e.length),X(["device_us_per_step","Total","Time per step."],s=>s.device_us/e.length),ve(["device_percent","Share","Of all kernels' time."],s=>s.device_us,t.device_us),X(["mean_us","Mean","An average call."],s=>s.mean_us),X(["min_us","Min","The shortest call."],s=>s.min_us),X(["max_us","Max","The longest call."],s=>s.max_us),re(["grid","Grid",o],s=>ar(uo.grid(s))),re(["block","Block",o],s=>ar(uo.block(s))),{id:"occupancy_percent",title:"Occupancy",definition:"The profiler's estimate, weighted by time.",value:s=>s.occupancy_percent,show:({occupancy_percent:s})=>s===null?n:`${s.toFixed(0)}%`},{id:"tensor_cores",title:"Tensor cores",definition:"Judged by the kernel's name. AMD's matrix cores count too.",value:s=>s.tensor_cores===null?null:s.tensor_cores?1:0,show:s=>s.tensor_cores===null?n:s.tensor_cores?"yes":"no"},re(["operators","Operator",o],s=>ar(uo.operators(s))),re(["modules","Module",o],s=>ar(uo.modules(s)))]}function ia({steps:e,total:t}){return{calls_per_step:oe(t.calls,e.length),device_us_per_step:oe(t.device_us,e.length)}}function ar(e){let t=new Set(e).size-1;return t?`${e[0]} +${t}`:e[0]}function aa(e){let t=uo[e.id];return t?{...e,value:o=>t(o).join("; ")}:e}var Pp=12,Lp={code:"of_all_launchers",message:"A kernel's figures and links include the other modules and operators that launch it. For one module's part, select that module in the tree."};function la({context:e}){let{choices:t,update:o,tree:n}=e,s=n.total.device_us!==null,i=F(e,"kernels",s?{}:null),{data:a}=i,l=N(()=>a?sa(a):[],[a]),c=me(e,a?.kernels,l,"device_us_per_step",u=>[u,...u.operators,...u.modules].map(m=>m.name).join(" ")),p=c.rows.some(u=>!ro(t.filter,u.name));return s?r(k,{children:[r("div",{class:"toolbar spaced",children:[r(pe,{placeholder:"Name or module",text:t.filter,onInput:u=>o({filter:u})}),r("span",{class:"spacer"}),r(ue,{name:"kernels",request:i,csv:()=>ce(c.rows,l.map(aa),a&&ia(a))})]}),r(I,{request:i,children:({total:u,steps:m,notes:h})=>r(k,{children:[r($,{notes:p?[...h,Lp]:h}),r(ne,{label:"Kernels",...c,details:d=>r(k,{children:[r("div",{class:"links",children:r(ir,{name:d.name,kind:"kernel"})}),r(Ep,{row:d,steps:m.length})]})}),r("footer",{class:"totals",children:[r("span",{children:["Kernels ",r("b",{children:bt(u.device_us,m.length)}),u.calls!==null&&` in ${De(u.calls/m.length)} calls`]}),r("span",{children:["Copies and sets ",r("b",{children:bt(u.transfers_us,m.length)})]}),r("span",{children:xe(m.length)})]})]})})]}):r("div",{class:"notice",children:[r("h2",{children:"No kernels in this recording"}),r($,{notes:n.notes.filter(u=>u.code==="no_device_time"),isAboutDevice:!0})]})}function Ep({row:e,steps:t}){let o=(n,s,i)=>r("div",{role:"group","aria-label":n,tabIndex:s.length>Pp?0:void 0,children:[r("b",{children:n}),s.map((a,l)=>r("p",{children:[i(a)," ",r("span",{class:"hint",children:[R(a.device_us/t)," (\xD7",De(a.calls/t),")"]})]},l))]});return r("div",{class:"launches",children:[o("Operators",e.operators,n=>b(n.name)),o("Modules",e.modules,n=>r(_e,{name:n.name})),o("Grid and block",e.geometries,n=>`${po(n.grid)}, ${po(n.block)}`)]})}var ca={title:"Kernels",Component:la,needsTimes:!0,isAlwaysAsRecorded:!0,keys:[...Ce,...Re]};function ua({context:{recording:e,ledger:t}}){return e.ledger?r(Bo,{request:t,source:e}):r("div",{class:"notice",children:[r("h2",{children:"This recording has no ledger"}),r("p",{children:["A ledger accounts for a job's whole time, and not only for the recorded steps. To get one, start your script with ",r("code",{class:"command",children:"modtime run"}),"."]})]})}var pa={title:"Ledger",Component:ua,ignoresSelection:!0,ignoresPhase:!0,isOfWholeJob:!0,keys:[[["\u2190","\u2192"],"In a chart: previous or next steps"],[["PgUp","PgDn"],"In a chart: move by a tenth"],[["x"],"Export CSV"]],glossary:Object.values(Pt)};function lr({context:e,children:t}){let{choices:o,update:n}=e,s=F(e,"memory",{device:o.device}),i=o.device&&r(L,{label:"Show the default device",onClick:()=>n({device:"",moment:null})});return r(I,{request:s,fallbackAction:i,children:t})}function Vt({name:e,rows:t,columns:o,totals:n,controls:s,children:i}){return r("footer",{class:"totals",children:[r("span",{class:"spacer",children:i}),s,r(ue,{name:e,csv:()=>ce(t,o,n)})]})}function ma({context:e,device:t}){let o=F(e,"live",{device:t,at_us:e.choices.moment??void 0}),n=o.data?.allocated_bytes??0,s=[te("Operator"),re(["module","Module","Where it was allocated."],a=>a.module),Vo(a=>a.phase),He(["blocks","Blocks","Allocations that are live."],a=>a.blocks),we(["bytes","Size","Their size together."],a=>a.bytes),ve(["percent","Share","Of all that is allocated."],a=>a.bytes,n)],i=me(e,o.data?.live,s,"bytes",a=>`${a.name} ${a.module}`);return r(I,{request:o,children:({time_us:a})=>r(k,{children:[r(ne,{label:"Live memory",...i,details:l=>l.module&&r(_e,{name:l.module})}),r(Vt,{name:"live-memory",totals:{bytes:n},...i,children:a!==null&&r(k,{children:["Allocated at ",(a/1e3).toFixed(3)," ms: ",r("b",{children:Y(n)})]})})]})})}function Ut(e,t){let[o,n]=A(e),s=V(-1/0);return z(()=>{let a=setTimeout(()=>{s.current=performance.now(),n(e)},s.current+t-performance.now());return()=>clearTimeout(a)},[e]),o}function Bt(e,t,o){let n=V(e);n.current=e;let s=l=>{n.current=l,o(l)},i=(l,c=.5)=>t&&s(ri(n.current,l,c,t)),a=l=>t&&s(ni(n.current,l,t));return J({ArrowLeft:()=>a(-.2),ArrowRight:()=>a(.2),"+":()=>i(.5),"=":()=>i(.5),"-":()=>i(2),0:()=>o(null)}),{show:s,zoom:i,pan:a}}function da(e,t,o){let n;return e.time_us.forEach((s,i)=>{let a=n===void 0||e.allocated[i]>e.allocated[n];Math.abs(s-t)<=o&&a&&(n=i)}),n===void 0?Math.min(Math.max(t,0),e.whole_us[1]):e.time_us[n]}function fa(e,t,[o,n],s){let i=l=>Math.min(Math.max((l-o)/(n-o)*s,-9),s+9),a=e.map((l,c)=>c===0?`M${i(l)} ${t[c]}`:`H${i(l)}V${t[c]}`);return a.length?`${a.join("")}H${s}`:""}var rt={parameters:{title:"Parameters",colour:"compute",definition:"The model's weights."},gradients:{title:"Gradients",colour:"backward",definition:"Those of the parameters."},optimizer:{title:"Optimizer state",colour:"optimizer",definition:"What the optimizer keeps between steps, such as Adam's averages."},activations:{title:"Activations",colour:"forward",definition:"Made in forward, and kept for backward."},temporary:{title:"Temporaries",colour:"data",definition:"Freed again within the step, such as the gradients of activations."},other:{title:"Other",colour:"outside",definition:"Such as data, buffers and workspaces."}},Dt=Object.keys(rt);function ha(e,t){return e[`${t}_bytes`]}function ga(e){return`budget_${e}_bytes`}var dt=18,ba=dt+8,Np=20,Mp=3;function _a({pen:e,colour:t,width:o,height:n},s,i,{momentUs:a,failure:l,limitBytes:c}){let p=n-Np,m=[...s.allocated,...s.reserved,...s.predicted??[]].reduce((S,P)=>Math.max(S,P),1),h=c&&c<=Mp*m?c:0,d=Oo(Math.max(m,h)),f=S=>p-S/d.at(-1)*(p-ba),g=S=>(S-i[0])/(i[1]-i[0])*o,w=S=>fa(s.time_us,S.map(f),i,o),C=S=>`${w(S)}V${p}H${Math.max(g(s.time_us[0]),-9)}z`,_=(S,P,O)=>{e.fillStyle=t(P),e.globalAlpha=O,e.fill(new Path2D(S),"evenodd"),e.globalAlpha=1},y=(S,P,O)=>{e.strokeStyle=t(P),e.lineWidth=O,e.stroke(new Path2D(w(S)))},T=(S,P,O)=>{S?.some(Boolean)&&(_(C(S),P,O),y(S,P,1))},v=(S,P,O)=>{let q=e.measureText(S).width,Z=P+q+12>o?P-q-6:P+6;e.fillStyle=t("background"),e.fillRect(Z-3,O-8,q+6,16),e.fillStyle=t("danger"),e.fillText(S,Z,O)};e.fillStyle=t("line");for(let S of[0,...d])e.fillRect(0,Math.round(f(S)),o,1);T(s.reserved,"border",.25);let x=s.predicted||s.selected?.3:.55,E=s.allocated.map(()=>0);for(let S of Dt){let P=s.by_purpose[S];if(!P?.some(Boolean))continue;let O=E.map((q,Z)=>q+P[Z]);_(C(O)+C(E),rt[S].colour,x),E=O}y(s.allocated,s.predicted?"outside":"compute",1),T(s.selected,"communication",.5),s.predicted&&y(s.predicted,"text",1.5),e.fillStyle=t("muted");for(let S of d)e.fillText(Y(S),20,f(S)+8);for(let{us:S,label:P}of Ko(i,o))e.fillRect(Math.round(g(S)),p,1,5),e.fillText(P,g(S)+4,p+11);if(e.fillStyle=t("danger"),e.fillRect(Math.round(g(a))-.5,dt,1.5,p-dt),h&&(e.fillRect(0,Math.round(f(h)),o,1),v(`limit: ${Y(h)}`,o,f(h))),l&&l.time_us>=i[0]&&l.time_us<=i[1]){let S=Math.round(g(l.time_us));e.fillRect(S-1.5,dt,3,p-dt),v(`out of memory, asking for ${Y(l.requested_bytes)}`,S,ba+8)}}var wa=4,Ap=120;function xa({context:e,device:t,change:o,...n}){let{choices:s,update:i}=e,{momentUs:a}=n,[l,c]=A(0),p=Ut(s.curveRange,Ap),u={device:t,...o,pixels:Math.ceil(l),from_us:p?.[0],to_us:p?.[1]},m=F(e,"curve",l?u:null),{data:h,isLoading:d,error:f}=m,g=s.curveRange??h?.steps_us??[0,1],{zoom:w,pan:C}=Bt(g,h?.whole_us,x=>i({curveRange:x})),_=(g[1]-g[0])/l,y=x=>h&&i({moment:da(h,x,wa*_),memoryTable:"live"}),T=2*wa*_;J({",":()=>y(a-T),".":()=>y(a+T)});let v=(h?.parts??[]).map(([x,E,S])=>({item:x,left:(E-g[0])/_,right:(S-g[0])/_,top:0,label:x,colour:x==="other"?"outside":x,strength:.6}));return r("div",{class:"memory-chart",children:[r(Ve,{label:"Memory over time. Comma and period choose a moment; plus and minus zoom.",boxes:v,boxHeight:dt,fullHeight:0,isBusy:p!==s.curveRange||d||!(h||f),onWidth:c,decorate:x=>h&&_a(x,h,g,n),tooltip:x=>x,onPick:(x,{left:E})=>y(g[0]+E*_),onDrag:x=>C(-x),onZoom:w}),r("ul",{class:"legend",children:[h?.predicted&&r("li",{class:"swatch predicted",children:"after the change"}),h?.reserved.some(Boolean)&&r("li",{class:"swatch before_recording",children:"reserved"}),h?.selected&&r("li",{class:"swatch communication",children:"from the selection"}),s.curveRange&&r("li",{children:r("button",{type:"button",class:"link",onClick:()=>i({curveRange:null}),children:"Show the whole curve"})}),r("li",{children:f?r(be,{request:m}):"Click to list what is live. Ctrl+wheel zooms, and dragging pans."})]})]})}var bn="The same, without the calls inside it.";function ya({context:e,device:t}){let o=F(e,"allocations",{device:t}),{data:n}=o,s=n?.steps.length??1,i=Op(s),a=me(e,n?.operators,i,"allocated_bytes_per_step",l=>l.name);return r(I,{request:o,children:()=>r(k,{children:[r(ne,{label:"Memory by operator",...a,details:()=>null}),r(Vt,{name:"operator-memory",...a,children:xe(s)})]})})}function Op(e){let t=(o,n,s,i)=>o([`${n}_per_step`,s,i],a=>a[n]/e);return[te("Name"),Je(e),t(we,"increase_bytes","Increase","Allocated less freed, per step."),t(we,"increase_self_bytes","Self increase",bn),t(we,"allocated_bytes","Allocated","Allocated per step, freed or not."),t(we,"allocated_self_bytes","Self allocated",bn),t(He,"allocations","Allocations","How many, per step."),t(He,"allocations_self","Self allocations",bn)]}var Fp=3;function va({budget:e,peakBytes:t,largest:o}){let n=Dt.map(s=>({...rt[s],bytes:ha(e,s)}));return r("section",{class:"budget","aria-label":"The peak by purpose",children:[r("span",{class:"phase-bar","aria-hidden":"true",children:n.map(({title:s,colour:i,bytes:a})=>r("span",{class:i,style:{width:`${100*(a??0)/t}%`}},s))}),r("ul",{class:"legend",children:n.map(({title:s,colour:i,definition:a,bytes:l})=>r("li",{class:`swatch ${i}`,title:a,children:[s," ",r("span",{class:"quantity",children:l===null?"unknown":Y(l)})]},s))}),o.length>0&&r("ul",{class:"legend","aria-label":"Largest tensors",children:[r("li",{children:"Largest tensors:"}),o.slice(0,Fp).map(({module:s,name:i,bytes:a},l)=>r("li",{children:[b(i?`${s}: ${i}`:s)," ",r("span",{class:"quantity",children:Y(a)})]},l))]})]})}var _n=Dt.map(e=>[ga(e),rt[e].title,rt[e].definition]),mo=[["parameter_bytes","Parameters","On this device, children included."],["forward_allocated_bytes","Forward alloc","Allocated in forward, per step, freed or not."],["backward_allocated_bytes","Backward alloc","The same in backward and recomputation."],["allocated_bytes","Allocated","Allocated in all phases, per step."],["retained_bytes","Retained","Allocated in its forward, and still live when backward starts."],["retained_self_bytes","Self retained","The part that none of its children allocated."],["peak_bytes","At peak","What it allocated that was live at the peak."],["peak_self_bytes","Self at peak","The part that none of its children allocated."]];function ka({context:{choices:e,update:t},deepest:o,disabled:n}){let{memoryDepth:s,unfoldsMemory:i}=e,a=Array.from({length:o},(l,c)=>c);return s!==null&&s>=o&&a.push(s),r(k,{children:[r(L,{label:"Fold repeats",icon:"fold",isPressed:!i,disabled:n,onClick:()=>t({unfoldsMemory:!i})}),r("select",{"aria-label":"Depth",disabled:n,value:s??"",onChange:({currentTarget:{value:l}})=>t({memoryDepth:l===""?null:Number(l)}),children:[r("option",{value:"",children:"All levels"}),a.map(l=>r("option",{value:l,children:["Depth ",l]},l))]})]})}function Ta({label:e,path:t,...o}){return{...o,name:t,short_name:e}}function wn(e){let{path:t}=e,o=e.allocated_bytes===null?[]:[t];return{name:t,short_name:t,members:o,repeats:1,stands_out:!1,indent:0,sizes:e}}var Ca=6;function Ra({context:e,memory:t,isBudget:o}){let{choices:n}=e,s=N(()=>[...t.modules,...t.outside].map(wn),[t]),i=Ip(t,s,o),a=me(e,s,i,"",h=>h.name),l=!n.filter&&!a.sort,c=F(e,"nested_memory",{device:n.device,depth:n.memoryDepth??void 0,unfold:n.unfoldsMemory}),p=N(()=>[...(c.data?.rows??[]).map(Ta),...t.outside.map(wn)],[c.data,t]),m=Object.fromEntries((o?_n:mo).map(([h])=>[h,t.total[h]]));return r(I,{request:c,children:({deepest:h})=>r(k,{children:[r(ne,{label:"Memory by module",...a,rows:l?p:a.rows,depth:d=>d.indent,details:d=>r(Vp,{row:d})}),r(Vt,{name:"memory",totals:m,controls:r(ka,{context:e,deepest:h,disabled:!l}),...a,children:o?"At the peak, children included":xe(t.steps.length)})]})})}function Ip({peak:e},t,o){let n=(o?_n:mo).filter(([a])=>t.some(l=>l.sizes[a]!==null)),s=({sizes:a})=>o&&a.peak_bytes!==null?n.reduce((l,[c])=>l+(a[c]??0),0):a.peak_bytes,i=["peak_percent","Of peak","Its share of the peak."];return[{...te("Module"),id:"path",show:a=>r($p,{row:a})},...n.map(a=>we(a,l=>l.sizes[a[0]])),...e?[ve(i,s,e.allocated_bytes)]:[]]}function $p({row:e}){return r(k,{children:[b(e.short_name),e.repeats>1&&r("span",{class:"hint",children:[" \xD7",e.repeats.toLocaleString("en")]}),e.stands_out&&r("b",{class:"warning",title:"It has far more memory than those like it.",children:" !"})]})}function Vp({row:{members:e,stands_out:t}}){let o=e.length-Ca;return r(k,{children:[t&&r("p",{children:"It has far more memory than those like it. Its rows hold most of the excess."}),r("div",{class:"links",children:[e.slice(0,Ca).map(n=>r(_e,{name:n},n)),o>0&&r("span",{class:"hint",children:["and ",o.toLocaleString("en")," more"]})]})]})}function cr({gain_us:e,step:t,is_bound:o}){if(!e)return"no gain";let n=Math.abs(e);return`a ${e>0?"gain":"loss"} of ${o?"at most ":""}${R(n)} (${j(n,t.base_us)})`}var Up=["blocks_left_out","unsure_batch","cache_is_on","statistics_twice"];function Pa(e,t,o){let{checkpoint:n,batchFactor:s,fit:i}=e.choices,a={checkpoint:n.split(/\s+/).filter(Boolean),batch:s??void 0,fit:i||void 0,device:t.device??void 0,rank:(e.job&&t.rank)??void 0},l=o&&!!(n||s||i),c={...e.choices,phase:null,rangeName:""},p={...e,choices:c,selected:void 0};return{isAsked:l,request:F(p,"whatif",l?a:null)}}function La({context:{choices:e,update:t}}){return r("div",{class:"toolbar spaced fit-question",role:"group","aria-label":"What if",children:[r("b",{children:"What if"}),r("label",{children:["Checkpoint",r(Sa,{value:e.checkpoint,example:"layers.*",onCommit:o=>t({checkpoint:o})})]}),r("label",{children:["Batch \xD7",r(Ft,{value:e.batchFactor,min:0,step:"any",onCommit:o=>t({batchFactor:o>0?o:null})})]}),r("label",{children:["Fit in",r(Sa,{value:e.fit,example:"20GiB",onCommit:o=>t({fit:o})})]})]})}function Ea({request:e}){let{data:t,error:o,isLoading:n}=e;return r("section",{class:"fit-answer","aria-label":"Prediction","aria-live":"polite",tabIndex:0,children:[o&&r(be,{request:e}),!o&&n&&r("p",{class:"hint",children:"Replaying the allocations\u2026"}),!o&&!n&&t&&r(Bp,{answer:t})]})}function Bp({answer:e}){let{step:t,code:o,notes:n}=e,[s="",...i]=e.memory_sentences;return r(k,{children:[r("p",{children:r("b",{children:b(s)})}),e.checkpoint.length>0&&r("p",{children:["Step: ",R(t.base_us)," \u2192 ",r("b",{children:R(t.new_us)}),", ",cr(e)]}),i.map(a=>r("p",{children:b(a)},a)),o&&r("pre",{title:"One click selects all of it.",children:o}),r($,{notes:n.filter(a=>Up.includes(a.code))}),r("small",{class:"hint",children:e.assumptions})]})}function Sa({value:e,example:t,onCommit:o}){let[n,s]=A();return r("input",{type:"text",spellcheck:!1,placeholder:`such as ${t}`,value:n??e,onInput:i=>s(i.currentTarget.value),onChange:i=>{s(void 0),o(i.currentTarget.value.trim())}})}var Dp=[["modules","Modules"],["budget","Budget"],["live","Live"],["operators","Operators"]],Wp=new Set(["no_memory","unusable_memory_events"]);function Na({context:e}){return r(lr,{context:e,children:t=>r(Kp,{memory:t,context:e})})}function Kp({memory:e,context:t}){let{choices:o,update:n,recording:s,selected:i}=t,{peak:a,device:l,devices:c,notes:p}=e,u=i!==void 0&&!Te(i),m=a!==null&&s.has_trace&&!u,h=Dp.filter(([v])=>v==="budget"?e.budget!==null:m||v==="modules"),d=h.find(([v])=>v===o.memoryTable)?.[0]??"modules",f=e.out_of_memory,g=f&&p.find(v=>v.code==="out_of_memory"),w=p.filter(v=>v.code!=="no_device_time"&&v!==g),C=m&&!f,{isAsked:_,request:y}=Pa(t,e,C),T=_&&!y.error?y.data:void 0;return l===null?r("div",{class:"notice",children:[r("h2",{children:"No memory in this recording"}),r($,{notes:p.filter(v=>Wp.has(v.code))})]}):r(k,{children:[r("div",{class:"toolbar spaced",children:[r(pe,{text:o.filter,onInput:v=>n({filter:v})}),c.length>1&&r("select",{"aria-label":"Device",value:l,onChange:v=>n({device:v.currentTarget.value,moment:null}),children:c.map(v=>r("option",{value:v,children:b(v)},v))}),h.length>1&&r(ke,{label:"Table",options:h,isOn:v=>v===d,onChoose:v=>n({memoryTable:v})}),a&&r("span",{children:[f?"Live":"Peak"," on ",b(l),":"," ",r("b",{children:Y(a.allocated_bytes)})," in step ",a.step,a.reserved_bytes!==null&&`, with up to ${Y(a.reserved_bytes)} reserved`]}),m&&r(L,{label:"Live at the peak",icon:"focus",onClick:()=>n({moment:null,curveRange:null,memoryTable:"live"})}),a&&!m&&r("span",{class:"hint",children:u?`${U(i.reasons.forward??"unknown")}: its allocations are unknown.`:"The curve needs the trace, which is not here."})]}),r($,{notes:w}),g&&r("p",{class:"out-of-memory warning",children:b(g.message)}),a&&e.budget&&r(va,{budget:e.budget,peakBytes:a.allocated_bytes,largest:e.largest}),C&&r(La,{context:t}),m&&r("div",{class:"curve-and-answer",children:[r(xa,{context:t,device:l,failure:f,change:T&&{checkpoint:T.checkpoint,batch:T.batch??void 0},limitBytes:T?.fit?.limit_bytes,momentUs:o.moment??a.time_us}),_&&r(Ea,{request:y})]}),(d==="modules"||d==="budget")&&r(Ra,{context:t,memory:e,isBudget:d==="budget"}),d==="live"&&r(ma,{context:t,device:l}),d==="operators"&&r(ya,{context:t,device:l})]})}var Ma={title:"Memory",Component:Na,isAlwaysAsRecorded:!0,keys:[...Ce,...Re,...Zo,[[",","."],"An earlier or later moment"]]};var ur=[["name","Name"],["shape","Input shapes"],["module","Module"],["site","Call site"]];function pr(e){return e.module??e.site??Ae(e.shapes)}function Oa(e){let{group_by:t,steps:o,total:n}=e,s=ur.find(([a])=>a===t)[1],i=t==="shape"?"shapes":t;return[te("Name"),...t==="name"?[]:[re([i,s,s],pr)],Je(o.length),...n.device_us===null?[]:Aa(e,"device"),...Aa(e,"host")]}function Fa({steps:e,total:t}){return{host_self_us_per_step:oe(t.host_us,e.length),device_self_us_per_step:oe(t.device_us,e.length)}}var Hp={host:"Host time per step, without the calls inside it.",device:"Time per step of the device work that it launched itself."};function Aa({steps:e,total:t},o){let n=u=>o==="device"||!Ne(u.kind),s=u=>n(u)?u[`${o}_self_us`]:null,i=u=>n(u)?u[`${o}_us`]:null,a=u=>{let m=i(u);return m===null?null:m/u.calls},l=U(o),c=t[`${o}_us`],p=`as a share of the self ${o} time total.`;return[X([`${o}_self_us_per_step`,`Self ${o}`,Hp[o]],u=>oe(s(u),e.length)),ve([`${o}_self_percent`,`Self ${o} %`,`Self time ${p}`],s,c),X([`${o}_us_per_step`,`${l} total`,`${l} time per step, with the calls inside it. A call inside another of the same name counts twice.`],u=>oe(i(u),e.length)),ve([`${o}_percent`,`${l} %`,`Total time ${p}`],i,c),X([`${o}_us_per_call`,`${l}/call`,`Total ${o} time of an average call.`],a)]}var zp=["operator"];function Ia({context:e}){let{choices:t,update:o,clock:n,tree:s}=e,i=t.kinds.length?t.kinds:zp,a=F(e,"ops",{group_by:t.groupBy,kinds:i.join()}),{data:l}=a,c=N(()=>l?Oa(l):[],[l]),p=me(e,l?.operators,c,`${n}_self_us_per_step`,u=>`${u.name} ${u.short_name} ${pr(u)??""}`);return r(k,{children:[r("div",{class:"toolbar spaced",children:[r(pe,{text:t.filter,onInput:u=>o({filter:u})}),!M&&r(k,{children:[r("span",{class:"hint",children:"Group by"}),r(ke,{label:"Group by",options:ur,isOn:u=>u===t.groupBy,onChoose:u=>o({groupBy:u})}),r(Qo,{chosen:i,hasDevice:s.total.device_us!==null,onChoose:u=>o({kinds:u})})]}),r("span",{class:"spacer"}),r(ue,{name:"operators",request:a,csv:()=>ce(p.rows,c,l&&Fa(l))})]}),r(I,{request:a,children:({group_by:u,total:m,steps:h,notes:d})=>r(k,{children:[r($,{notes:d,isAboutDevice:i.some(Ne)}),r(ne,{label:"Operators",...p,details:f=>r(k,{children:[f.module?r(_e,{name:f.module}):r("code",{children:b(pr(f)??"")}),r("div",{class:"links",style:M?{display:"none"}:{},children:[ur.filter(([g])=>g!==t.groupBy&&g!=="name").map(([g,w])=>r(D,{target:{view:"ops",name:f.name,groupBy:g},children:["Split by ",w.toLowerCase()]},g)),f.kind!=="module"&&r(ir,{name:f.name,kind:f.kind,example:u==="name"?void 0:f.example})]})]})}),r("footer",{class:"totals",children:[r("span",{children:["Self host time total ",r("b",{children:bt(m.host_us,h.length)})]}),m.device_us!==null&&r("span",{children:["Self device time total ",r("b",{children:bt(m.device_us,h.length)})]}),r("span",{children:xe(h.length)})]})]})})]})}var $a={title:"Operators",Component:Ia,needsTimes:!0,lacksCriticalTime:!0,isAlwaysAsRecorded:!0,keys:[...Ce,...Re]};var Gp=8;function mr({label:e,steps:t,outliers:o}){let{update:n}=ye(),s=t.length<=Gp,i=t.reduce((a,l)=>Math.max(a,l.us),0);return r("div",{class:s?"bars rows":"bars",role:"group","aria-label":e,children:t.map(({number:a,parts:l,us:c})=>r("button",{type:"button",disabled:M,class:o.includes(a)?"outlier":"","aria-label":s?void 0:`Step ${a}: ${R(c)}`,title:[`Step ${a}: ${R(c)}.${M?"":" Click to see only this step."}`,...l.map(p=>`${p.label}: ${R(p.us)}`)].join(`
`),onClick:()=>n({steps:String(a)}),children:[s&&r("span",{children:["Step ",a]}),r("span",{class:"stack",style:{"--share":c/(i||1)},children:l.map(p=>r("span",{class:p.colour,style:{flex:1e3*p.us/c}},p.label))}),s&&r(ee,{amount:Q(c)})]},a))})}var dr=vs.filter(e=>e!=="before_recording");function xn(e,t,o){return e.per_step.map(n=>yn(n.step,o.map(s=>vn(s,n[`${t}_us`]?.[s]??0))))}function yn(e,t){let o=t.filter(({us:n})=>n);return{number:e,parts:o,us:o.reduce((n,{us:s})=>n+s,0)}}function vn(e,t){return{label:e.replace("_"," "),colour:e,us:t}}function Wt({per_step:e},t,o){return e.reduce((n,s)=>n+(s[`${t}_us`]?.[o]??0),0)/e.length}function fr({overview:e,clock:t,selected:o}){let n=o?.key===At,s=(n?e.spread:e.own_spread)[t];if(!s)return null;let i=n?["before_recording"]:dr,a=xn(e,t,i),l=n?[]:xn(e,t,["before_recording"]).filter(u=>u.us),c=u=>Wt(e,t,u),p=i.map(u=>vn(u,c(u)));return r("div",{class:"step-bars",children:[r(mr,{label:`${t} time of each step`,outliers:s.outliers,steps:a}),a.length>1&&r("p",{class:"hint",children:["Median ",r("b",{children:R(s.median_us)}),", from ",R(s.min_us)," to"," ",R(s.max_us),"."," ",s.outliers.length>0?r("span",{class:"warning",children:["Outliers: step ",s.outliers.join(", "),"."]}):a.length>2&&"No outliers."]}),r(Oe,{segments:p}),l.length>0&&r("p",{class:"hint",children:["Not in the step: ",r("b",{children:R(c("before_recording"))})," per step, launched before recording. It ran in ",Eo(l.map(u=>u.number)),"."]})]})}function Va({context:{tree:e},verdict:t,aside:o}){let n=N(()=>It(e,t.place),[e,t]);return r("p",{class:"verdict",children:[r("span",{children:[t.before,r(D,{target:n,children:b(t.place_name)}),t.after]})," ",o&&r("small",{class:"hint",children:o})]})}function hr({context:e,verdict:t,notes:o}){if(!t)return r($,{notes:o});let n=t.caveat?void 0:o.find(s=>s.code==="recording_cost");return r(k,{children:[r(Va,{context:e,verdict:t,aside:t.caveat??n?.message}),r($,{notes:o.filter(s=>s!==n)})]})}function Ua(e,t){let{gain_us:o,cost_us:n,recurs:s}=e;if(o===0)return"this fix alone gains nothing";if(o!==null){let i=kn(o,e,t);return e.is_at_roof?`a fix gains ${i} at the roof`:`a fix gains at most ${i}`}return n===null?null:`costs ${s?"up to ":""}${kn(n,e,t)}`}function Ba(e,t,o){let n=kn(e.together_us,t,o);return`Overlaps with \u201C${b(e.title)}\u201D: both fixes together gain ${n}.`}function kn(e,{recurs:t},o){return t?`${R(e/o)} per step`:R(e)}function Da({finding:e,steps:t,context:o}){let{example_us:n,leave_out_steps:s,place:i}=e,a=Ua(e,t.length),l=t.filter(c=>!s.includes(c));return r("li",{class:"finding",children:[r("header",{children:[r("h3",{children:b(e.title)}),a&&r("strong",{children:a})]}),r("p",{children:b(e.evidence)}),r("p",{class:"hint",children:e.advice}),e.overlaps.map(c=>r("p",{class:"overlap hint",children:Ba(c,e,t.length)},c.code)),r("footer",{children:[s.length>0&&!M&&r(L,{label:`Leave out step ${lt(s)}`,onClick:()=>o.update({steps:lt(l)})}),n&&!M&&r(L,{label:"Show in the timeline",onClick:()=>o.show({view:"timeline",span:n})}),i&&r(D,{target:It(o.tree,i),children:b($t(i))})]})]})}function Wa({leads:e,steps:t}){return e.length?r("div",{class:"leads",children:[r("p",{children:"These rows' own work has the most to gain per step:"}),r("ol",{children:e.map(({name:o,rows:n,gain_us:s,is_at_roof:i})=>{let a=n[0];return r("li",{children:[n.length>1&&`${b(o)} \xD7${n.length}, such as `,r(D,{target:{view:"tree",row:a,clock:"critical"},children:b($t({row:a,part:[]}))}),": at most ",r("b",{children:R(s/t)}),n.length>1&&" together",", ",i?"at its roof":"if it were free"]},a)})})]}):null}function Ka({request:e,context:t}){let{selected:o,choices:n,update:s}=t,i=!M&&!!(o||n.phase);return r("section",{"aria-label":"Findings",children:[r("h2",{children:"Findings"}),i&&r("p",{class:"hint",children:["These are only about the selection."," ",r("button",{type:"button",class:"link",onClick:()=>s({selected:"",phase:null}),children:"Show all findings"})]}),r(I,{request:e,children:({findings:a,leads:l,steps:c,notes:p,verdict:u})=>r(k,{children:[!a.length&&r("p",{class:"hint",children:["None of the known problems was found",i&&" in it",".",u&&!i&&` The ${n.rangeName?"range":"step"} is bound by ${u.bound_by} (${u.percent.toFixed(0)}% of it).`]}),r(Wa,{leads:l,steps:c.length}),r("ul",{children:a.map(m=>r(Da,{finding:m,steps:c,context:t},m.code))}),r($,{notes:p.filter(m=>m.code==="partial_findings")})]})})]})}var Tn={host:"host",compute:"kernels",communication:"communication",copy:"copies",gap:"gaps between kernels",unexplained:"unexplained"};function fo(e){return vt.map(t=>({label:Tn[t],colour:t,us:e(`${t}_us`)}))}function Ha({overview:e,isWholeStep:t}){let{per_step:o,critical:n}=e,s=o.map(a=>yn(a.step,fo(l=>a.critical?.[l]??0))),i=o.reduce((a,l)=>a+(l.earlier_wait_us??0),0)/o.length;return r("div",{class:"step-bars",children:[r(mr,{label:"causes of each step",steps:s,outliers:e.own_spread.critical?.outliers??[]}),r(Oe,{segments:fo(a=>(n?.[a]??0)/o.length)}),t&&i>0&&r("p",{class:"hint",children:["Left out: ",r("b",{children:R(i)})," per step of waiting for work launched before recording."]})]})}function za({context:e}){let{selected:t,choices:o}=e,n=o.rangeName?"the range in each step":"each step",s=Mo.filter(l=>l!=="critical"||l===e.clock),i=F(e,"overview"),a=F(e,"findings",Qe(e.choices));return r(I,{request:i,children:l=>r("div",{class:"overview",role:"region","aria-label":"Overview",tabIndex:0,children:[r(hr,{context:e,verdict:l.verdict,notes:l.notes}),r("div",{class:"columns",children:[r("div",{children:[l.critical&&r("section",{"aria-label":"Critical time by cause",children:[r("h2",{children:[t||o.phase?"How the selection holds":"What holds"," each step up",o.rangeName&&", in the range"]}),r(Ha,{overview:l,isWholeStep:!t&&!o.phase&&!o.rangeName})]}),s.filter(c=>l.spread[c]).map(c=>r("section",{children:[r("h2",{children:[U(c)," time of ",n]}),r(fr,{overview:l,clock:c,selected:t})]},c)),l.device&&r(qp,{device:l.device,steps:l.steps.length,hasEarlierWork:l.per_step.some(c=>c.device_us?.before_recording)})]}),r("div",{children:[r(Ka,{request:a,context:e}),r(jp,{environment:l.environment})]})]})]})})}function qp({device:e,steps:t,hasEarlierWork:o}){let n=[{label:"computing",colour:"compute",us:e.compute_us},{label:"exposed communication",colour:"communication",us:e.exposed_communication_us},{label:"exposed copies",colour:"copy",us:e.exposed_copy_us},{label:"idle while data loads",colour:"data",us:e.idle_loading_data_us},{label:"otherwise idle",colour:"idle",us:e.idle_us-e.idle_loading_data_us}].map(i=>({...i,us:i.us/t})),s=i=>`${R(i/t)} (${j(i,e.elapsed_us)})`;return r("section",{"aria-label":"The whole device",children:[r("h2",{children:"The whole device, per step"}),r("p",{children:["Busy ",s(e.busy_us)," and idle ",s(e.idle_us)," of"," ",R(e.elapsed_us/t),"."]}),r(Ze,{segments:n,wholeUs:e.elapsed_us/t}),r(Oe,{segments:n}),r("p",{class:"hint",children:["Exposed means that nothing computed at the same time.",o&&" Work launched before recording counts here."]})]})}function jp({environment:e}){let{devices:t,options:o,rank:n,world_size:s}=e,i=[...new Set(t)].map(a=>`${t.filter(l=>l===a).length} \xD7 ${b(a)||"unnamed"}`);return r("section",{children:[r("h2",{children:"Recording"}),r("dl",{class:"figures",children:[r("dt",{children:"Devices"}),r("dd",{children:i.join(", ")||"none listed"}),r("dt",{children:"Options"}),r("dd",{children:o.join(", ")||"none listed"}),n!==null&&r(k,{children:[r("dt",{children:"Rank"}),r("dd",{children:s===null?n:`${n} of ${s}`})]})]})]})}var Ga={title:"Overview",Component:za,needsTimes:!0,keys:[]};function qa(e,t){let o=e.flatMap(({self_us:i,median_us:a},l)=>{let c=new Map;return i.forEach((p,u)=>{let m=u-u%t,h=c.get(m);p!==null&&(!h||Math.abs(p-a)>Math.abs(h.heat))&&c.set(m,{row:l,firstRank:m,shownRank:u,us:p,heat:p-a})}),[...c.values()]}),n=.25*Math.max(...e.map(i=>i.median_us)),s=o.reduce((i,a)=>Math.max(i,Math.abs(a.heat)),n)||1;return o.map(i=>({...i,heat:i.heat/s}))}function ja(e){return e.reduce((t,o,n)=>(o??-1)>(e[t]??-1)?n:t,0)}var Cn=20,Xa=20,Xp=5,Yp=130,Ya=56,Jp=10;function Ja({ranks:e,context:t}){let[o,n]=A(0),[s,i]=A(!1),a=N(()=>e.heat_map.slice(0,s?void 0:Jp),[e,s]),[l,c]=[e.ranks.length,e.steps.length],p=Math.min(o/l,Yp),u=Math.ceil(Xp/(p||1)),m=N(()=>qa(a,u).map(f=>({item:f,left:f.firstRank*p,right:Math.min(f.firstRank+u,l)*p,top:Xa+f.row*Cn,label:p>Ya?R(f.us/c):"",colour:f.heat>0?"hot":"forward",strength:.06+.7*Math.abs(f.heat)})),[a,p]),h=(f,g)=>({view:"tree",row:f,recording:e.ranks[g].recording,clock:e.clock,phase:null}),d=({pen:f,colour:g})=>{let w=2**Math.max(Math.ceil(Math.log2(Ya/(p||1))),0);f.fillStyle=g("muted");for(let C=0;C<l;C+=w){let{rank:_}=e.ranks[C];f.fillText(C===0?`Rank ${_}`:String(_),C*p+4,10)}};return r("section",{"aria-label":"Heat map",children:[r("h2",{children:["Self ",e.clock," time by rank"," ",r("span",{class:"hint",children:["red is above the row's median and blue below; click a cell to open it",u>1&&`; a cell shows the furthest of ${u} ranks`]})]}),r("div",{class:"heat-map",style:{"--row":`${Cn}px`,"--ruler":`${Xa}px`},children:[r("ol",{children:a.map(({module:f,key:g,self_us:w})=>r("li",{title:b(f),children:r("bdi",{children:r(D,{target:h(g,ja(w)),children:b(f)})})},g))}),r(Ve,{label:"Heat map of modules by ranks. The rows that differ most come first.",boxes:m,boxHeight:Cn,fullHeight:0,onWidth:n,decorate:d,tooltip:({row:f,shownRank:g,us:w})=>r(k,{children:[r("b",{children:["Rank ",e.ranks[g].rank,": ",R(w/c)," per step"]}),Be((w-a[f].median_us)/c)," from the median"]}),onPick:f=>f&&t.show(h(a[f.row].key,f.shownRank))})]}),a.length<e.heat_map.length&&r("button",{type:"button",class:"link more",onClick:()=>i(!0),children:"Show more modules"})]})}var Zp=[["step_us","Step","Until its device work has ended, without the wait for earlier work."],["compute_us","Compute","Time in which it computed."],["communication_us","Communication","The sum of its collectives' times."],["overlap_us","Overlap","Time in which it communicated and computed at once."],["waiting_us","Waiting","Time in which it waited for a later rank or another stage."]],Qp=["bubble_us","Bubble","The part of waiting in which this stage of the pipeline was idle for another."],em=[["mean_us","Mean","Of one call on one rank."],["min_us","Min","The nearest to the transfer alone."],["max_us","Max","With the longest wait."],["transfer_us","Transfer","Without any waiting: the mean of each call's shortest time."]];function Za({context:e}){let t=e.selected?.kind==="module"?e.selected:void 0,o=e.clock==="host"?e.clock:void 0,n=F({...e,selected:t},"ranks",{clock:o},e.listing.recordings);return r(I,{request:n,children:s=>r(tm,{ranks:s,context:e})})}function tm({ranks:e,context:t}){let{choices:o,show:n}=t,{straggler:s}=e,i=e.steps.length,a=N(()=>e.ranks.map(f=>({...f,name:`Rank ${f.rank}`,short_name:`Rank ${f.rank}`})),[e]),l=[te("Rank"),re(["worker","Worker","The start of its files' names."],f=>f.worker),...[...Zp,...e.bubble_us===null?[]:[Qp]].map(f=>X(f,g=>oe(g[f[0]],i)))],c=me(t,a,l,s?"-waiting_us":"name",()=>""),p=N(()=>e.collectives.map(f=>({...f,name:f.kind,short_name:f.kind})),[e]),u=[te("Collective"),we(["bytes","Size","What a rank puts in. gloo needs record_shapes=True."],f=>f.bytes),Je(i),...em.map(f=>X(f,g=>g[f[0]])),Ks(["bus_gbps","Bus GB/s","In the transfer, as nccl-tests counts it. It needs all ranks."],f=>f.bus_gbps)],m=({recording:f},g)=>n({view:"tree",row:o.selected,recording:f,...g}),h=s??e.difference,d=e.ranks.find(f=>f.rank===h?.rank);return r("div",{class:"ranks",role:"region","aria-label":"Ranks",tabIndex:0,children:[r("section",{class:"headline","aria-label":"Straggler",children:[r("h2",{children:b(e.verdict)}),d&&r("p",{class:"hint",children:["A rank that waits long is not the slow one: it waits for another."," ",r(L,{label:`Open rank ${d.rank}`,onClick:()=>m(d,h?.place)})]})]}),r($,{notes:e.notes}),e.ranks.length>1&&e.heat_map.length>0&&r(Ja,{ranks:e,context:t}),r("h2",{children:["Ranks ",r("span",{class:"hint",children:xe(i)})]}),r(ne,{label:"Ranks",...c,details:f=>r(L,{label:"Open its tree",onClick:()=>m(f)})}),p.length>0&&r(k,{children:[r("h2",{children:"Collectives"}),r(ne,{label:"Collectives",rows:p,columns:u,details:()=>null})]})]})}var Qa={title:"Ranks",Component:Za,ignoresPhase:!0,lacksCriticalTime:!0,isAlwaysAsRecorded:!0,keys:[]};var om={peakTflops:["Peak TFLOP/s","The device's peak for your data type, in place of its known ones"],peakGbps:["Peak GB/s","The bandwidth of the device's memory, in place of its known one"]};function ho({peak:e,choices:t,update:o}){let[n,s]=om[e];return r("label",{class:"pager hint",title:s,children:[n,r(Ft,{min:0,step:"any",value:t[e],onCommit:i=>o({[e]:Qt(i)})})]})}var el=44;function br({name:e,rows:t}){let o=e.length>el?`\u2026${e.slice(1-el)}`:e;return t.length>1?`${o} \xD7${t.length}`:o}function gr({least_us:e,assumed_us:t,time_us:o}){return so(100*e/o,100*t/o)}function tl(e){let t=(o,n,s)=>X([`${o}_per_step`,n,s],i=>i[o]/e);return[te("Layer"),re(["class","Class","The class of these modules."],o=>o.class),t("headroom_us","Headroom","The most that the step gains if it is at its roof."),t("critical_us","Critical","How long it holds the step up."),t("time_us","Time","On the device, or without one on the host."),t("least_us","Least","Its least time. An operator without a formula counts as measured."),{id:"roof_percent",title:"Of roof",definition:"Its least time as a share of its time.",value:o=>gr(o).percent,show:o=>tt(gr(o))},re(["bound","Bound","What limits most of its least time."],o=>o.bound),we(["bytes_per_step","Bytes","Read and written by its operators with a formula."],o=>o.bytes/e)]}var rm=e=>e<1?String(e):Yt(e).replace(/\.0+/,"");function ol(e,t){let o=e.filter(u=>u.flops).map(u=>nl(u,u.flops/u.bytes,1e6*u.flops/u.formula_us)),n=1e9*t.gbps,s=nm(e,t),i=s.map(([,u])=>u/n),a=_r("FLOPs per byte",[...o.map(({at:u})=>u[0]),...i]),l=[...o.map(({at:u})=>u[1]),...s.map(([,u])=>u)],c=_r("FLOP/s",[...l,n*10**a.from]),p=s.map(([u,m])=>({label:u,corners:[[10**a.from,n*10**a.from],[m/n,m],[10**a.to,m]]}));return{title:"Layers with products",x:a,y:c,dots:o,roofs:p}}function rl(e,t,o){let n=e.filter(p=>!p.flops).map(p=>nl(p,p.bytes/o,1e6*p.bytes/p.formula_us)),s=1e9*t.gbps,i=_r("Bytes per step",n.map(({at:p})=>p[0])),a=_r("Bytes/s",[...n.map(({at:p})=>p[1]),s]),l=[i.from,i.to].map(p=>[10**p,s]),c=[{label:`${t.gbps} GB/s`,corners:l}];return{title:"Layers that only move memory",x:i,y:a,dots:n,roofs:c}}function nl(e,...t){return{layer:e,at:t}}function nm(e,{tflops:t}){let o="any"in t?[""]:[...new Set(e.flatMap(s=>s.number_types))],n=s=>t[s||"any"];return[...new Set(o.map(n))].map(s=>[`${s} TFLOP/s ${o.filter(i=>n(i)===s).join(", ")}`,1e12*s])}function _r(e,t){let o=t.map(Math.log10),n=o.reduce((i,a)=>Math.min(i,a),1/0),s=o.reduce((i,a)=>Math.max(i,a),-1/0);return{title:e,from:Math.floor(n-.15),to:Math.ceil(s+.15),text:rm}}function wr({from:e,to:t},o){return(Math.log10(o)-e)/(t-e)}function Rn({from:e,to:t}){let o=Math.ceil((t-e)/5),n=Math.floor((t-e)/o)+1;return Array.from({length:n},(s,i)=>+`1e${e+i*o}`)}var Sn=290,Ge={left:56,right:16,top:22,bottom:38},[sm,im]=[3,18],am=500,lm=3,cm=14;function sl({plot:e,mostCriticalUs:t,steps:o}){let{show:n}=ye(),[s,i]=Ct(),[a,l]=[i-Ge.right,Sn-Ge.bottom],c=f=>Ge.left+wr(e.x,f)*(a-Ge.left),p=f=>l-wr(e.y,f)*(l-Ge.top),u=({critical_us:f})=>Math.max(im*Math.sqrt(f/(t||1)),sm),m=[...e.dots].sort((f,g)=>g.layer.critical_us-f.layer.critical_us).slice(0,am),h=[];for(let f of m.slice(0,lm))h.every(({at:g})=>Math.abs(p(g[1])-p(f.at[1]))>=cm)&&h.push(f);let d=([f,g])=>`${c(f)},${p(g)}`;return r("figure",{ref:s,class:"roof-plot",children:[r("figcaption",{children:e.title}),i>0&&r("svg",{width:i,height:Sn,role:"img","aria-label":e.title,children:[Rn(e.x).map(f=>r("g",{class:"tick",children:[r("line",{x1:c(f),x2:c(f),y1:Ge.top,y2:l}),r("text",{x:c(f),y:l+15,"text-anchor":"middle",children:e.x.text(f)})]},f)),Rn(e.y).map(f=>r("g",{class:"tick",children:[r("line",{x1:Ge.left,x2:a,y1:p(f),y2:p(f)}),r("text",{x:Ge.left-6,y:p(f)+4,"text-anchor":"end",children:e.y.text(f)})]},f)),r("text",{x:(Ge.left+a)/2,y:Sn-4,"text-anchor":"middle",children:e.x.title}),r("text",{x:0,y:10,children:e.y.title}),e.roofs.map(({label:f,corners:g})=>r("g",{class:"roof",children:[r("polyline",{points:g.map(d).join(" ")}),r("text",{x:a,y:p(g.at(-1)[1])-5,"text-anchor":"end",children:b(f)})]},f)),m.map(({layer:f,at:[g,w]})=>r("circle",{class:f.bound,cx:c(g),cy:p(w),r:u(f),onClick:()=>n({view:"tree",row:f.rows[0]}),children:r("title",{children:`${b(br(f))}
${tt(gr(f))} of its roof, ${R(f.critical_us/o)} critical
Click to show it in the tree`})},f.rows[0])),h.map(({layer:f,at:[g,w]})=>{let C=wr(e.x,g)>.5?-1:1;return r("text",{class:"name",x:c(g)+C*(u(f)+4),y:p(w)+4,"text-anchor":C<0?"end":"start",children:b(f.name.split(".").at(-1))},f.rows[0])})]})]})}var um=12;function il({context:e}){let{choices:t,update:o,tree:n}=e,s=F(e,"roofline",Qe(t)),{data:i}=s,a=N(()=>i?.layers.map(p=>({...p,short_name:br(p)})),[i]),l=N(()=>tl(i?.steps.length??1),[i]),c=me(e,a,l,"headroom_us_per_step",p=>p.name);return r(k,{children:[r("div",{class:"toolbar spaced",children:[n.total.mfu_percent!==null&&r("span",{title:"The step's FLOPs without recomputation, as a share of what the peak allows",children:r("b",{children:zo(n.total)})}),n.roof&&r("span",{class:"hint",children:b(n.roof.device??"")}),r("span",{class:"spacer"}),n.roof&&r(ho,{peak:"peakTflops",choices:t,update:o}),n.roof&&r(ho,{peak:"peakGbps",choices:t,update:o}),r(ue,{name:"roofline",request:s,csv:()=>ce(c.rows,l)})]}),r(I,{request:s,children:p=>p.layers.length?r("div",{class:"roofline",children:[r(pm,{roofline:p}),r(ne,{label:"Layers",...c,details:u=>r("div",{class:"links",children:u.rows.slice(0,um).map(m=>r(D,{target:{view:"tree",row:m},children:b($t({row:m,part:[]}))},m))})}),r("footer",{class:"totals",children:[r("span",{children:"Each layer's own work, without the modules inside it"}),r("span",{children:xe(p.steps.length)})]})]}):r("div",{class:"notice",children:[r("h2",{children:"No roofline"}),r("p",{children:[b(U(p.missing??"no operator here has a least time")),"."]})]})})]})}function pm({roofline:{layers:e,roof:t,steps:o}}){let n=[ol(e,t),rl(e,t,o.length)],s=e.reduce((i,a)=>Math.max(i,a.critical_us),0);return r("section",{"aria-label":"Plots",children:[r("div",{class:"roof-plots",children:n.filter(i=>i.dots.length).map(i=>r(sl,{plot:i,mostCriticalUs:s,steps:o.length},i.title))}),r("p",{class:"hint",children:["A dot's area is its critical time, so a large dot far below the roof has the most to gain. It is bound by ",r("span",{class:"key compute",children:"compute"})," or by"," ",r("span",{class:"key memory",children:"memory"}),"."]})]})}var al={title:"Roofline",Component:il,needsTimes:!0,keys:Ce};function xr(e,t){let o={headings:[],lanes:[],height:38};for(let[n,{label:s,module_lanes:i,call_lanes:a}]of e.entries()){let l=t.has(n);o.headings.push({label:s,top:o.height,isClosed:l}),o.height+=24;for(let c=0;c<i+a;c++){let p=!l||c===i;c&&c===i&&!l&&(o.height+=4),o.lanes.push({track:n,top:o.height,isModules:c<i,isShown:p}),l||(o.height+=17)}l&&(o.height+=17),o.height+=4}return o}function go({headings:e},t){return e.map((o,n)=>{let s=(e[n+1]?.top??1/0)-20;return{...o,top:Math.min(Math.max(o.top,t+38),s)}})}function yr(e,t,o){if(t<o+38)return;let n=go(e,o).findIndex(s=>s.top<=t&&t<s.top+20);return n<0?void 0:n}var Pn=8,vr={data:{label:"data loading",colour:"data"},forward:{label:"forward",colour:"forward"},recompute:{label:"recompute",colour:"recompute"},backward:{label:"backward",colour:"backward"},optimizer:{label:"optimizer",colour:"optimizer"},communication:{label:"communication",colour:"communication"},other:{label:"other",colour:"outside"},before_recording:{label:"launched before recording",colour:"outside"},waiting:{label:"waiting",colour:"communication"},transfer:{label:"transfer",colour:"communication"}};function ll({tracks:e,lanes:t}){let o=e.map(({rank:n,path_percent:s})=>({label:s>=.5?`Rank ${n} \xB7 ${s.toFixed(0)}% of the path`:`Rank ${n}`,module_lanes:0,call_lanes:t.length}));return xr(o,new Set)}function cl({headings:e},t,o){let n=i=>Math.floor(e.filter(a=>a.top<=i).length/Pn),s=Math.max(n(t)-1,0);return{first_track:s*Pn,tracks:(n(t+o)+1-s)*Pn}}function ul({in_sight:e,lanes:t,tracks:o},n,[s,i],a){let l=c=>(c-s)/(i-s)*a;return e.flatMap(({track:c,boxes:p})=>p.flatMap(u=>{let m=n.lanes[c*t.length+t.indexOf(u.lane)];if(!m||u.end_us<s||u.start_us>i)return[];let{label:h,colour:d}=vr[u.kind];return{item:{...u,rank:o[c].rank},left:l(u.start_us),right:l(u.end_us),top:m.top,label:u.lane==="communication"?h:u.name??h,colour:d,strength:u.kind==="waiting"?.16:u.kind==="transfer"?.8:.5}}))}var mm=6,dm=8,fm=56;function pl(e,t,o,n,s){Ln(e,t,n),En(e,o,!0),s&&hm(e,o,n,s),Nn(e,t,n)}function kr({pen:e,colour:t,width:o},n=[0,1]){let s=c=>(c-n[0])/(n[1]-n[0])*o;return{xOf:s,fill:(c,p,u,m,h)=>{e.fillStyle=t(c),e.fillRect(Math.round(p),u,m,h)},write:(c,p,u,m)=>{e.fillStyle=t(c),e.fillText(p,u,m)},inSight:({windows:c})=>c.map(p=>({...p,left:s(p.start_us),right:s(p.end_us)})).filter(({left:p,right:u})=>u>0&&p<o&&u-p>dm)}}function Ln(e,t,o){let{fill:n,inSight:s}=kr(e,o);for(let{left:i}of s(t))n("border",i,0,1,e.height)}function En(e,t,o){let{pen:n,width:s,scrollTop:i}=e,{fill:a,write:l}=kr(e);for(let{label:c,top:p,isClosed:u}of go(t,i))a("line",0,p-i,s,1),a("surface",0,p-i+1,s,20),l(o?"text":"accent",b(c),24,p-i+12),o&&n.fill(new Path2D(`M11 ${p-i+8}${u?"l5 3.5l-5 3.5z":"h7l-3.5 6z"}`))}function hm(e,t,o,n){let{pen:s,colour:i,scrollTop:a}=e,{xOf:l}=kr(e,o),c=m=>Math.min(Math.max(l(m),-1e5),1e5),p=({lane:m,start_us:h,end_us:d})=>{if(!t.lanes[m]?.isShown)return;let[f,g]=[c(h),c(d)],w=Math.max(g-f,mm);s.strokeStyle=i("text"),s.lineWidth=2,s.strokeRect((f+g-w)/2,t.lanes[m].top-a,w,16)},u=(m,h)=>{let[d,f]=[t.lanes[m.lane],t.lanes[h.lane]];if(!d||!f)return;let[g,w]=[c(m.start_us),d.top+17-a],[C,_]=[c(h.start_us),f.top-a];s.strokeStyle=s.fillStyle=i("text"),s.lineWidth=1,s.stroke(new Path2D(`M${g} ${w}C${g} ${w+40} ${C} ${_-40} ${C} ${_}`)),s.fill(new Path2D(`M${C} ${_}l-4 -7h8z`))};p(n.itself),n.launch&&u(n.launch,n.itself);for(let m of n.launched)u(n.itself,m)}function Nn(e,t,o){let{width:n}=e,{xOf:s,fill:i,write:a,inSight:l}=kr(e,o);i("background",0,0,n,38),i("line",0,38,n,1);for(let{us:c,label:p}of Ko(o,n))i("border",s(c),3,1,13),a("muted",p,s(c)+5,10);for(let{number:c,left:p,right:u}of l(t)){let[m,h]=[Math.max(p,0),Math.min(u,n)];i(t.steps.includes(c)?"selected":"surface",m+1,20,h-m-1,16),h-m>fm&&a("text",`Step ${c}`,m+6,28.5)}}var Tr=4,Mn=18,ml=8,dl=20,gm=.74,bm=.14,_m=.55;function Cr(e,t,[o,n],{width:s,height:i,scrollTop:a}){let l=p=>Math.min(Math.max((p-o)/(n-o)*s,-2),s+2),c=go(t,a);return e.track.flatMap((p,u)=>{let[m,h]=[e.start_us[u],e.end_us[u]];if(h<=o||m>=n)return[];let d=t.headings[p]?.top??0,f=p<0?0:t.headings[p+1]?.top??t.height,g=(c[p]?.top??0)+20-a;return{cause:vt[e.cause[u]],left:l(m),right:l(h),label:t.headings[p]?.label??"",top:d-a,bottom:f-a,lineTop:Math.min(Math.max(g,39),i-Tr)}})}function wm(e,t){let o=n=>{let s=new Map;for(let{label:i,left:a,right:l}of e.filter(c=>c.label&&n(c)))s.set(i,(s.get(i)??0)+l-a);return[...s].sort((i,a)=>a[1]-i[1])[0]?.[0]};return{above:o(n=>n.bottom<=58),below:o(n=>n.top+20>=t)}}function fl({pen:e,colour:t,width:o,height:n},s){let i=new Path2D(`M0 0H${o}V${n}H0z`);e.globalAlpha=bm;for(let{cause:a,left:l,right:c,top:p,bottom:u}of s)i.rect(l,p,c-l,u-p),e.fillStyle=t(a),e.fillRect(l,p,c-l,u-p);e.globalAlpha=gm,e.fillStyle=t("background"),e.fill(i,"evenodd"),e.globalAlpha=1}function Rr({pen:e,colour:t},o){o.forEach(({cause:n,left:s,right:i,lineTop:a},l)=>{let c=o[l-1];e.fillStyle=t(n),e.fillRect(s,a,Math.max(i-s,1),Tr),!(!c||s-c.right>1)&&(e.globalAlpha=_m,e.fillRect(s,c.lineTop,1,a-c.lineTop),e.globalAlpha=1)})}function Sr({pen:e,colour:t,width:o,height:n},s){let i=(c,p)=>{let u=e.measureText(c).width+2*ml;e.fillStyle=t("text"),e.fillRect(o-u-dl,p,u,Mn),e.fillStyle=t("background"),e.fillText(c,o-u-dl+ml,p+Mn/2+1)},{above:a,below:l}=wm(s,n);a&&i(`\u2191 Scroll to the path on ${b(a)}`,39+Tr),l&&i(`\u2193 Scroll to the path on ${b(l)}`,n-Tr-Mn)}var xm=120,hl=.015;function gl({context:e}){let t={...e,selected:void 0},o=F(t,"job_timeline",{tracks:0,pixels:1});return r(I,{request:o,children:n=>r(ym,{layout:n,context:t})})}function ym({layout:e,context:t}){let{choices:o,update:n}=t,s=N(()=>ll(e),[e]),i=he(e.whole_us,hl),a=N(()=>Et(o.range??he(e.steps_us,hl),i),[o.range,e]),[l,c]=A(0),{show:p,zoom:u,pan:m}=Bt(a,i,x=>n({range:x})),h=Ut(a,xm),[d,f]=he(h,.5),g=cl(s,o.scrollPx??0,window.innerHeight),w={from_us:d,to_us:f,pixels:Math.ceil(2*l),...g},C=F(t,"job_timeline",l?w:null),{data:_}=C,y=N(()=>_?ul(_,s,a,l):[],[_,s,a,l]),T=Xe(x=>{Ln(x,e,a),En(x,s,!1),Nn(x,e,a);let E=_?Cr(_.path,s,a,x):[];Rr(x,E),Sr(x,E)},[_,s,a]),v=(x,E)=>{let S=_?.in_sight.find(O=>O.track===x)?.own_offset_us,P=E&&S!==void 0?[E[0]+S,E[1]+S]:null;n({recording:e.tracks[x].recording,job:!1,range:P,scrollPx:null})};return r(k,{children:[r("div",{class:"toolbar spaced timeline-tools",children:[r("select",{"aria-label":"Open a rank's own timeline",onChange:x=>v(x.currentTarget.selectedIndex-1,o.range),children:[r("option",{children:"Open a rank\u2026"}),e.tracks.map(({rank:x})=>r("option",{children:["Rank ",x]},x))]}),r(L,{label:"Zoom in",shortcut:"+",onClick:()=>u(.5)}),r(L,{label:"Zoom out",shortcut:"-",onClick:()=>u(2)}),r(L,{label:"Fit the steps",shortcut:"0",onClick:()=>n({range:null})}),r("span",{class:"hint spacer",children:[R(a[1]-a[0])," in sight"]}),r(be,{request:C})]}),r($,{notes:e.notes}),r("p",{class:"hint all-ranks-hint",children:["The lanes are ",e.lanes.slice(0,-1).join(", ")," and communication, aligned by the ends of collectives. The line is the job's critical path. Click a rank for its own timeline."]}),r(Ve,{label:"Timeline of all ranks. Left and right arrows pan; plus and minus zoom.",boxes:y,boxHeight:17,fullHeight:s.height,scrollTop:o.scrollPx??void 0,onScroll:x=>n({scrollPx:x}),isBusy:h!==a||C.isLoading||!(_||C.error),onWidth:c,decorate:T,tooltip:({rank:x,lane:E,kind:S,name:P,start_us:O,end_us:q})=>r(k,{children:[r("b",{children:b(P??vr[S].label)}),[R(q-O),P&&vr[S].label,`${E} of rank ${x}`].filter(Boolean).join(" \xB7 ")]}),onPick:(x,E)=>{let S=yr(s,E.top,E.scrollTop);S!==void 0&&v(S,o.range)},onOpen:({start_us:x,end_us:E})=>p(he([x,E],.05)),onDrag:x=>m(-x),onZoom:u})]})}function bl(e,t,[o,n],s){let i=s/(n-o);return e.lane.flatMap((a,l)=>{let c=[e.start_us[l],e.end_us[l]],p=t.lanes[a];if(!p?.isShown||c[1]<o||c[0]>n)return[];let[u,m,h]=[e.count[l],e.call[l],W[e.phase[l]]],[d,f]=e.names[e.name[l]]??["",`${ie(u,"event")}, merged`];return{item:{label:d,name:f,phase:h,range:c,lane:a,call:m,count:u},left:(c[0]-o)*i,right:(c[1]-o)*i,top:p.top,label:d,colour:h??"outside",strength:p.isModules?.66:.4,isFaded:!e.is_selected[l]}})}function _l({isTreeCorrected:e}){return r("ul",{class:"legend path-legend","aria-label":"Causes",children:[r("li",{children:"The line follows what the step waits for:"}),vt.map(t=>r("li",{class:`swatch ${t}`,children:Tn[t]},t)),e&&r("li",{children:"This is the recorded path. The tree's, without the profiler's cost, can differ."})]})}function wl({request:e,onFollow:t}){let{data:o,error:n,isLoading:s}=e;return r("div",{class:"picked",role:"status","aria-busy":s,children:n?r(be,{request:e}):o?r(vm,{links:o,onFollow:t}):r("span",{class:"hint",children:"Ctrl+wheel zooms, dragging pans, and a click on a kernel shows its launch."})})}function vm({links:e,onFollow:t}){let{itself:o,launch:n,launched:s}=e,i=[R(o.end_us-o.start_us),e.phase,Ae(e.shapes),n&&`${e.operator?`from ${e.operator},`:"launched"} ${R(Math.max(o.start_us-n.start_us,0))} earlier`,s.length>0&&`launches ${ie(e.launched_count,"device event")}`,o.lane<0&&"nested too deep to be drawn"];return r(k,{children:[o.call>=0&&r("code",{tabIndex:0,children:b(e.name)}),r("span",{children:b(i.filter(Boolean).join(" \xB7 "))}),r(_e,{name:e.module}),n&&r(L,{label:"Go to its launch",shortcut:"l",onClick:()=>t(n)}),s[0]&&r(L,{label:"Go to its kernel",shortcut:"l",onClick:()=>t(s[0])})]})}function xl({context:e,pickedCall:t,onFollow:o}){let{choices:n,update:s,selected:i}=e,a=n.filter.trim(),l=F(e,"matches",a?{search:a,call:t}:null),c=a&&!l.error?l.data:void 0,p=m=>{let h=!l.isLoading&&c?.[m];h&&o(h)},u=n.pick==="first match";return z(()=>{u&&p("next")},[u,l.isLoading]),J({n:()=>p("next"),N:()=>p("previous")}),r(k,{children:[r(pe,{label:"Search the timeline",placeholder:"Search",text:n.filter,onInput:m=>s({filter:m,...m.trim()&&{pick:"first match"}})}),c&&r("div",{class:"matches","aria-busy":l.isLoading,children:[r("span",{role:"status",children:[c.number===null?ie(c.count,"match","matches"):`${c.number.toLocaleString("en")} of ${c.count.toLocaleString("en")}`,!c.count&&(i||n.phase)&&" in the selection"]}),r(L,{label:"Previous",shortcut:"N",disabled:!c.count,onClick:()=>p("previous")}),r(L,{label:"Next",shortcut:"n",disabled:!c.count,onClick:()=>p("next")})]}),r(be,{request:l})]})}var km=120,yl=.5,vl=.015,Tm=4;function Tl({context:e}){let t=e.job?.is_joined?gl:Cm;return r(t,{context:e})}function Cm({context:e}){let t=F(e,"timeline");return r(I,{request:t,children:o=>r(Rm,{layout:o,context:e})})}function Rm({layout:e,context:t}){let{choices:o,update:n,recording:s}=t,{closedTracks:i,scrollPx:a,showsPath:l}=o,c=N(()=>xr(e.tracks,new Set(i)),[e,i]),p=he(e.whole_us,vl),u=N(()=>Et(o.range??he(e.steps_us,vl),p),[o.range,e]),[m,h]=A(0),d=Ut(u,km),[f,g]=he(d,yl),w=Math.ceil(m*(1+2*yl)),C={from_us:f,to_us:g,pixels:w,with_path:l,search:o.filter.trim()},_=F(t,"window",m?C:null),y=l?_.data?.path:null,T=Sm(o.pick),v=F(t,"links",T),x=v.isLoading||v.error?void 0:v.data,E=x&&c.lanes[x.itself.lane];z(()=>{a===null&&E&&!E.isShown&&n({closedTracks:i.filter(H=>H!==E.track)})},[x,a]);let[S,P]=A(""),O=JSON.stringify(o.pick),q=x&&x.itself.end_us>=u[0]&&x.itself.start_us<=u[1],Z=a===null||O!==S&&q,le=H=>{x&&P(O),n({scrollPx:H})},{show:Se,zoom:ft,pan:Wc}=Bt(u,p,H=>n({range:H})),_o=({call:H,lane:de,start_us:qe,end_us:Ue},Mr)=>{let Gn=[qe,Ue],Gc=(Ue-qe)*m>=Tm*(u[1]-u[0])&&qe>u[0]&&Ue<u[1];n({pick:kl(H,Gn,de),scrollPx:null}),Se(Mr??(Gc?u:he(Gn,8)))},Dn=e.tracks.map((H,de)=>de),Kc=(H,de)=>{let qe=yr(c,de.top,de.scrollTop);if(qe!==void 0)n({closedTracks:Ot(Dn,i,qe)});else if(H&&H.count>1)Se(he(H.range,.2));else{let Ue=H?kl(H.call,H.range,H.lane):null;P(JSON.stringify(Ue)),n({pick:Ue,scrollPx:de.scrollTop})}},Wn=c.headings.every(H=>H.isClosed),Kn=()=>n({closedTracks:Wn?[]:Dn}),Hc=N(()=>_.data?bl(_.data,c,u,m):[],[_.data,c,u,m]),zc=Xe(H=>{let de=y&&Cr(y,c,u,H);de&&fl(H,de),pl(H,e,c,u,x),de&&(Rr(H,de),Sr(H,de))},[c,u,x,y]),Hn=()=>n({showsPath:!l}),zn=x?.launch??x?.launched[0];return J({c:Kn,h:Hn,l:()=>zn&&_o(zn),Escape:()=>n({pick:null})}),r(k,{children:[r("div",{class:"toolbar spaced timeline-tools",children:[r(xl,{context:t,pickedCall:T?.call,onFollow:_o}),r(L,{label:"Zoom in",shortcut:"+",onClick:()=>ft(.5)}),r(L,{label:"Zoom out",shortcut:"-",onClick:()=>ft(2)}),r(L,{label:"Fit the steps",shortcut:"0",onClick:()=>n({range:null})}),r(L,{label:"Fit the selection",icon:"focus",disabled:!e.longest,onClick:()=>_o(e.longest,he(e.selection_us,.05))}),r(L,{label:"Collapse tracks",icon:"collapse",shortcut:"c",isPressed:Wn,onClick:Kn}),r(L,{label:"Critical path",icon:"path",shortcut:"h",isPressed:l,onClick:Hn}),r("span",{class:"hint spacer",children:[R(u[1]-u[0])," in sight"]}),r(be,{request:_}),r("a",{class:"button",href:`trace?${new URLSearchParams({recording:s.id})}`,download:!0,"aria-label":"Trace for Perfetto",title:"The file as it was written. Open it at ui.perfetto.dev.",children:[r(G,{name:"download"}),"Perfetto"]})]}),r($,{notes:e.notes}),l&&r(_l,{isTreeCorrected:!ze(t.tree.notes,"as_recorded")}),r(Ve,{label:"Timeline. Left and right arrows pan; plus and minus zoom.",boxes:Hc,boxHeight:17,fullHeight:c.height,revealTop:Z&&E?.isShown?E.top:void 0,scrollTop:a??void 0,onScroll:le,isBusy:d!==u||_.isLoading||!(_.data||_.error),onWidth:h,decorate:zc,tooltip:({call:H,name:de,label:qe,range:Ue,phase:Mr})=>r(k,{children:[r("b",{children:b(H<0?de:qe)}),[R(Ue[1]-Ue[0]),Mr].filter(Boolean).join(" \xB7 ")]}),onPick:Kc,onOpen:H=>Se(he(H.range,.05)),onDrag:H=>Wc(-H),onZoom:ft}),r(wl,{request:v,onFollow:_o})]})}function kl(e,t,o){return e<0?{span:t,lane:o}:{call:e}}function Sm(e){return e===null||e==="first match"?null:"call"in e?e:{start_us:e.span[0],end_us:e.span[1],lane:e.lane}}var Cl={title:"Timeline",Component:Tl,isAlwaysAsRecorded:!0,keys:[...Zo,[["/"],"Search by name or module"],[["n","N"],"Next or previous match"],[["l"],"From a kernel to its launch, or back"],[["c"],"Collapse the tracks"],[["h"],"Highlight the critical path"]]};function ae(e,t,o){return{id:e,figure:Pm(e),title:t,definition:o}}function Pm(e){return e==="share"?"total":e==="utilisation"?"rate":e}var An=[ae("forward","Forward","Time inside the module's forward calls, children included."),ae("backward","Backward","Time in the backward nodes that the module and its children created, with the accumulation of their gradients."),ae("recompute","Recompute","Forward calls that checkpointing ran again during backward."),ae("communication","Communication","Collectives started by the module or its children. DDP's gradient buckets are outside the modules, under gradient sync."),ae("total","Total","Forward, backward, recompute and communication together."),ae("self","Self","The part of the total that belongs to none of the module's children. Its ranges and functions divide it further."),ae("share","Share","The total as a share of all time on the chosen clock, coloured by phase."),ae("critical","Critical","How long the row holds the step up, children included: its time on the critical path. Work that overlaps with something slower does not count. The bar is its share of the step."),ae("calls","Calls","Forward calls per step. Recomputation does not count."),ae("parameters","Params","Parameters, children included. Within a module, tied ones count once."),ae("flops","FLOPs","Of matrix products, convolutions and attention, forward and backward."),ae("rate","FLOP/s","FLOPs over the module's whole time: the device's, where it ran on one."),ae("covered","Covered","The share of that time spent in the operators that are counted."),ae("utilisation","Of peak","FLOP/s as a share of the peak that you gave."),ae("roof","Of roof","The least time that the device's peaks allow, as a share of the time taken. Operators without a formula count as if at their roof, and \u2264 marks a row where that matters."),ae("headroom","Headroom","In the lists: the most that the step gains if the module's own work is at its roof.")];function Lm(e,t){let o=e==="step"||e==="range"?`Share of ${e}`:"Share",n=t?`Its ${t} as a share of the whole ${e}, which includes the other phases.`:`The total as a share of the whole ${e}, coloured by phase.`;return{...ae("share",o,n),figure:t??"total"}}function Em(e){let t=e==="communication"?"Comm. self":`${U(e)} self`;return ae("self",t,`The part of ${e} that belongs to none of the module's children.`)}function Rl(e,t,o,n){return An.map(i=>i.id==="self"&&n?Em(n):i.id==="share"?Lm(o,n):i).filter(({id:i})=>n&&["total",...W].includes(i)?i===n:i==="recompute"||i==="communication"?e.some(a=>a[i]):i==="flops"?t.flops:i==="rate"||i==="covered"?t.rates:i==="utilisation"?t.rates&&t.peak:i==="headroom"&&!t.list?!1:i==="share"||i==="total"||i==="critical"?!0:e.some(a=>a[i]!==null))}function Sl({context:e,name:t}){let{tree:o,clock:n,choices:s}=e,i=F({...e,selected:void 0},"overview",{range:t});return r(I,{request:i,children:a=>{let l=dr.reduce((c,p)=>c+Wt(a,n,p),0);return r("p",{class:"whole-range",children:["With all that it calls, ",s.phase?`the range's ${s.phase}`:"the range"," ","takes ",r("b",{children:R(l)}),", or ",j(l,lo(o,n))," of all ",n," ","time."]})}})}function Pl({context:e,node:t}){let{recording:o,clock:n,choices:s,update:i}=e,a=W.filter(c=>!s.phase&&t.figures[c]),l=Nt(t,s);return r("section",{class:"code-figures","aria-label":U(t.kind),children:[l&&o.has_trace&&!s.rangeName&&r(Sl,{context:e,name:t.label},t.label),r("p",{class:"hint",children:["This row has the ",n," time per step",s.phase&&` in ${s.phase}`," ",t.outsideRow?`that the ${t.kind} spends in \u201C${t.outsideRow}\u201D.`:`of the ${t.kind}'s own code, without the modules and the optimizer that it calls.`]}),r("dl",{class:"figures",children:[[...a,"total","self"].map(c=>r(k,{children:[r("dt",{children:U(c)}),r("dd",{children:R(t.figures[c])})]},c)),n!=="critical"&&t.figures.critical!==null&&r(k,{children:[r("dt",{children:"Critical"}),r("dd",{children:R(t.figures.critical)})]})]}),l&&r(L,{label:"Select this range",icon:"range",onClick:()=>i(Mt(t))})]})}var Nm=["parameter_bytes","allocated_bytes","retained_bytes","peak_bytes"];function Ll({context:e,node:t}){let{tree:o,choices:n}=e;if(t.kind==="outside")return null;let s=W.filter(i=>t.work?.[i].flops);return r("section",{"aria-label":"FLOPs",children:[r("h3",{children:"FLOPs per step"}),!s.length&&r("p",{class:"hint",children:o.has_shapes?t.work?"No matrix product, convolution or attention ran here.":"Unknown: the trace lacks some operators' arguments, or a graph replay hides them.":"Not counted: add record_shapes=True."}),r("dl",{class:"figures",children:s.map(i=>{let a=Go(t.work,[i]),l=qo(a);return r(k,{children:[r("dt",{children:U(i)}),r("dd",{children:[r("b",{children:[Yt(a.flops),"FLOP"]}),l&&` at ${Yt(l.perSecond)}FLOP/s`,l&&n.peakTflops&&`, ${j(l.perSecond,1e12*n.peakTflops)} of the peak`,l&&r("div",{class:"hint",children:["covers ",j(l.covered,1)," of its ",l.clock," time"]})]})]},i)})})]})}function El({node:{roofTimes:e=[]}}){return et(e)?r("section",{"aria-label":"Roof",children:[r("h3",{children:"Least time per step"}),r("dl",{class:"figures",children:W.map(t=>{let o=et(e.filter(n=>n.phase===t));return o&&r(k,{children:[r("dt",{children:U(t)}),r("dd",{children:[r("b",{children:R(o.leastUs)}),", bound by ",o.bound,r("div",{class:"hint",children:[tt(o)," of its roof, with ",R(o.headroomUs)," of headroom."," ",j(o.formulaPercent,100)," of its time has a formula."]})]})]},t)})})]}):null}function Nl({context:e}){return r(lr,{context:e,children:({total:t,device:o,peak:n,notes:s})=>r("section",{"aria-label":"Memory",children:[r("h3",{children:["Memory",o&&` on ${b(o)}`]}),r("dl",{class:"figures",children:mo.map(([i,a,l])=>{let c=t[i];return c===null||!Nm.includes(i)?null:r(k,{children:[r("dt",{title:l,children:a}),r("dd",{children:[Y(c),i==="peak_bytes"&&` (${j(c,n.allocated_bytes)})`]})]},i)})}),r($,{notes:s.filter(i=>i.code==="no_memory")})]})})}function On(e){return e?`Holds the step up for ${R(e)}.`:"Does not hold the step up."}function Ml({overview:{critical:e,steps:t}}){if(!e)return null;let o=fo(n=>e[n]/t.length);return r("section",{class:"held-up","aria-label":"Critical time",children:[r("strong",{children:On(o.reduce((n,{us:s})=>n+s,0))}),r(Oe,{segments:o})]})}function Al({kind:e,label:t}){return e==="range"?`range:${t}`:e==="function"?t:"all"}function Ol({kind:e},t){if(e==="range")return"All that runs in this range gets faster, wherever it is opened.";let o=`within \u201C${b(t.label)}\u201D`;return e==="function"?`Every call of this function ${o} gets faster.`:""}var Mm=["empty_target","earlier_work","waits_for_workers"],Am=[["2","2\xD7 faster"],["roof","at its roof"],["inf","free"]];function Fl({context:e,node:t}){let{phase:o,rangeName:n}=e.choices,[s,i]=A(),a=s?{faster:[`${Al(t)}=${s}`],...Qe(e.choices)}:null,l=typeof e.tree.total.rate?.least_us=="number",c=t.kind==="range"?void 0:e.selected,p=F({...e,selected:c},"whatif",a),u=[o&&`in ${o}`,n&&`in the range \u201C${b(n)}\u201D`],m=V(null);return z(()=>{p.data&&m.current.scrollIntoView({block:"nearest"})},[p.data]),r("section",{ref:m,class:"what-if","aria-label":"What if",children:[r("div",{class:"question",children:["If this ",Ie(t)&&t.kind," were",r(ke,{label:"Speed",options:Am.filter(([h])=>l||h!=="roof"),isOn:h=>h===s,onChoose:h=>i(h===s?void 0:h)}),u.filter(Boolean).join(", ")]}),r("div",{"aria-live":"polite",children:s&&r(I,{request:p,children:h=>r(Om,{replay:h,scope:Ol(t,e.selected)})})})]})}function Om({replay:e,scope:t}){let{step:o,assumptions:n,notes:s}=e,i=e.new?.verdict;return r(k,{children:[r("p",{children:["Step ",R(o.base_us)," \u2192 ",e.is_bound&&"at least ",r("b",{children:R(o.new_us)}),", ",r("span",{class:"gain",children:[cr(e),"."]})]}),r($,{notes:s.filter(a=>Mm.includes(a.code))}),i&&r("p",{children:b(i.sentence)}),r("small",{class:"hint",children:[t," ",n]})]})}function Il({context:e,node:t,row:o}){let{recording:n,tree:s,clock:i,choices:a,update:l}=e,c=o&&Ie(o)?o:void 0,p=Te(t),u=F(e,"overview",p?{}:null),m=F(e,"detail",p&&n.has_trace?{}:null),d=n.has_trace&&!M&&t.key!==At&&r(Fl,{context:e,node:c??t},(c??t).key),f=new Set(t.members.map(C=>s.modules[C].extra_repr)),g=f.size===1?[...f][0]:null,w=t.members.length===1?s.modules[t.members[0]]:void 0;return r("aside",{class:"detail","aria-label":"Details",tabIndex:0,children:[r("header",{children:[r("h2",{children:b((c??t).label)}),r("button",{type:"button",class:"button","aria-label":"Hide details",title:"Hide details (i)",onClick:()=>l({hidesDetails:!0}),children:r(G,{name:"close"})})]}),c&&r(k,{children:[r(Pl,{context:e,node:c}),d,r("h2",{class:"owner",children:b(t.label)})]}),t.className&&(g||t.className!==t.label)&&r("code",{children:[b(t.className),g&&`(${g.split(`
`).map(b).join(`
`)})`]}),w?.parameters&&w.trainable_parameters!==null?r("p",{class:"hint",children:["Trainable parameters: ",w.trainable_parameters.toLocaleString("en-US")," of"," ",w.parameters.toLocaleString("en-US")]}):null,a.selected!==t.key&&r("p",{class:"hint",children:["The selected row is a part of ",b(t.path),". These figures and the other views are of all of it."]}),o?.whole&&r("p",{class:"hint",children:"The row shows only what is in no range or function. These figures and the other views include those too."}),r(Wo,{context:e,node:t}),p&&r(k,{children:[u.data&&r("div",{class:"answer","aria-busy":u.isLoading,children:r(Ml,{overview:u.data})}),!c&&d,r("h3",{children:[U(i)," time per step",a.phase&&` in ${a.phase}`,a.rangeName&&", in the range"]}),r(I,{request:u,children:C=>r(fr,{overview:C,clock:i,selected:t})}),n.has_trace?r(I,{request:m,children:C=>r(Fm,{data:C,node:t,context:e,overview:u.data})}):r("p",{class:"hint",children:"Operators, kernels, shapes and what-ifs need the trace, which is not here."}),r(Ll,{context:e,node:t}),r(El,{node:t}),r(Nl,{context:e})]})]})}function Fm({data:e,overview:t,node:o,context:n}){let s=({phase:p})=>p&&t?.critical&&o.kind!=="outside"?Wt(t,"critical",p):null,i=e.notes.filter(p=>p.code==="no_shapes"),a=new Set([...n.tree.notes,...i].map(p=>p.code)),l=e.notes.filter(p=>!a.has(p.code)),c=o.kind!=="outside"&&(e.inputs.length>0||i.length>0);return r(k,{children:[r($,{notes:l}),c&&r("section",{"aria-label":"Inputs",children:[r("h3",{title:"As the first operator in each forward call received them",children:"Input shapes"}),e.inputs.map(({operator:p,shapes:u,types:m},h)=>r("code",{title:b(m?.join(", ")??""),children:[b(p)," ",Ae(u)]},h)),r($,{notes:i})]}),e.phases.map(p=>r(Im,{detail:p,criticalUs:s(p),steps:e.steps.length,context:n},p.phase))]})}function Im({detail:e,criticalUs:t,steps:o,context:n}){let{phase:s,bound:i}=e,a=U(s??"causes"),l=(p,u,m)=>m.length>0&&r("table",{"aria-label":`${a}: ${p}`,children:[r("caption",{children:[r("span",{children:p}),(!M||u==="ops")&&r(D,{target:{view:u,phase:s},children:"All"})]}),r("tbody",{children:m.map(h=>r("tr",{style:{"--share":h.time_us/m[0].time_us},children:[r("th",{scope:"row",title:b(h.name),children:u==="kernels"&&!M?r(D,{target:{view:"timeline",name:h.name},children:b(h.short_name)}):b(h.short_name)}),r("td",{class:"hint",children:h.calls!==null&&`\xD7${De(h.calls/o)}`}),r("td",{children:r(ee,{amount:Q(h.time_us/o)})})]},h.name))})]}),c=e.operators[n.clock];return!c.length&&!e.kernels.length?null:r("section",{class:`causes ${s??"outside"}`,"aria-label":a,children:[r("h3",{children:a}),t!==null&&r("strong",{children:On(t)}),i&&r("p",{class:"hint",children:["The device works ",R(i.device_us/o)," for this, and idles"," ",R(i.idle_us/o)," while the host is in it."]}),l(`Operators by self ${n.clock} time`,"ops",c),l("Kernels","kernels",e.kernels)]})}function $l(e,t,o,n){let s=[];$e(e,c=>{c.key!==K&&c.kind!=="gathered"&&s.push(c)});let i=({total:c})=>c===null||!t.wholeUs?null:100*c/t.wholeUs,a=c=>{let p=c.whole?{...c.whole,self:c.figures.self}:c.figures,u=(n?[n]:W).flatMap(m=>c.reasons[m]??[]);return{...p,kind:c.kind,path:c.path,class:c.className,share:c.key===At?null:i(p),note:[...new Set(u)].join("; "),modules:c.members.length||null,phase:n}},l={...t.figures,path:"total",share:i(t.figures),phase:n};return ce(s.map(a),o.map(({name:c,cell:p})=>({id:c,value:u=>u[p]})),Object.fromEntries(o.map(({name:c,cell:p})=>[c,l[p]??null])))}function Vl({node:e,clock:t}){let{total:o,critical:n}=e.figures;return r("p",{class:"earlier hint",children:["Not in the step: ",r("b",{children:R(o||n)}),!o&&" of critical time"," per step",t!=="critical"&&o&&n?` (${R(n)} critical)`:"",","," ",r(D,{target:{view:"tree",row:e.key},children:e.label})]})}function Ul({model:e}){return e.trail.length?r("nav",{class:"trail","aria-label":"Focus",children:[void 0,...e.trail].map(t=>r("button",{type:"button",class:"link","aria-current":t===e.trail.at(-1)?"location":void 0,onClick:()=>e.focus(t),children:t?b(t.label):"Everything"},t?.key??""))}):null}var Dl=["calls","parameters","flops","rate","covered","utilisation","roof"],Wl=[...Dl,"total","critical","headroom"],$m=7.2,Vm=18,Um=["covered","flops","calls","parameters","rate","utilisation","roof","share"];function Fn(e,t,o){let n=(l,c)=>l.reduce((p,u)=>p+Bl(u,c),248)<=t,s=e;for(let l of Um.filter(c=>!o.includes(c)))n(s,!1)||(s=s.filter(c=>c.id!==l));let i=s===e&&n(e,!0),a=s.map(l=>{let c=l.id==="share"||i&&!Wl.includes(l.id);return`minmax(${Bl(l,i)}px, ${c?.35:0}fr)`});return{shown:s,surplus:e.filter(l=>!s.includes(l)),hasBars:i,template:["minmax(220px, 1fr)",...a].join(" ")}}function Bl({id:e,title:t},o){let n=Dl.includes(e)?68:80,s=o&&!Wl.includes(e)?124:n;return Math.max(s,Math.round(t.length*$m+Vm))}function Bm({path:e,trail:t=[]}){return t.length>4?[t[0],"\u2026",...t.slice(-2)].join(" > "):e}function Kl({model:e,children:t}){let o=e.selected;if(!o)return r("div",{class:"selection-bar",children:[r("span",{class:"hint spacer",children:"Select a row, or move with the arrow keys."}),t]});let n=!o.node.children.length;return r("div",{class:"selection-bar",children:[r("code",{title:b(o.node.path),children:b(Bm(o.node))}),t,r(L,{label:"Expand subtree",icon:"expand",shortcut:"*",disabled:n,onClick:()=>e.setSubtreeOpen(o,!0)}),r(L,{label:"Collapse subtree",icon:"collapse",shortcut:"-",disabled:n,onClick:()=>e.setSubtreeOpen(o,!1)}),e.canSelectRange(o.node)?r(L,{label:"Select range",icon:"range",shortcut:"Enter",onClick:()=>e.selectRange(o.node)}):r(L,{label:"Focus",icon:"focus",shortcut:"Enter",disabled:!e.canFocus(o.node),onClick:()=>e.focus(o.node)})]})}function Pr(e){return W.map(t=>({label:t,colour:t,us:e[t]??0}))}function Lr(e){let t=[e,...e.children].find(o=>o.key===`${K}gradient sync`)?.figures.total??0;return[{label:"gradient sync",colour:"sync",us:t},{label:t?"rest outside modules":"outside modules",colour:"outside",us:e.figures.total-t}]}function Hl({context:e,reply:t,model:{forest:o,footer:n}}){let{tree:s,clock:i,rangeOfTree:a,choices:l}=e,c=!ze(s.notes,"no_steps"),p=a&&` of the range \u201C${b(a)}\u201D`,u=l.phase?` in ${l.phase}`:"",m=[`${i} time${p}${u} ${c?"per step":"in all"}`,s.steps.length>1&&`mean of ${ie(s.steps.length,"step")}`,i==="device"&&b(t.environment.devices[0]??""),zo(s.total)],h=[...Pr(mt(o.modules)),...Lr(o.outside)];return r("section",{class:"step-summary","aria-label":"Summary",children:[r("div",{children:[r("h1",{children:[r(ee,{amount:Q(n.figures.total??0)}),r("small",{children:m.filter(Boolean).join(" \xB7 ")})]}),(!n.isStep||l.phase)&&r("p",{class:"step-time hint",children:["The ",c?"step":"whole trace"," takes"," ",r("b",{children:R(s.total.step_us/s.steps.length)}),"."]})]}),r("div",{children:[r(Ze,{segments:h,wholeUs:n.wholeUs}),r(Oe,{segments:h})]})]})}function zl({model:e,choices:t,update:o,onLeaveSearch:n,hasRates:s,clock:i,csv:a}){return r("div",{class:"toolbar tree-tools",children:[r(pe,{label:"Search modules",placeholder:"Path or class",text:t.search,onInput:e.search,onLeave:n,children:r("span",{role:"status",children:e.matches!==null&&ie(e.matches,"match","matches")})}),r(L,{label:"Expand all",icon:"expand",shortcut:"e",onClick:()=>e.setAllOpen(!0)}),r(L,{label:"Collapse all",icon:"collapse",shortcut:"c",onClick:()=>e.setAllOpen(!1)}),r("span",{class:"divider"}),r(L,{label:"Fold repeats",icon:"fold",shortcut:"r",isPressed:t.fold,disabled:ot(t),onClick:()=>o({fold:!t.fold})}),r(L,{label:"Group by class",icon:"group",shortcut:"g",isPressed:t.byClass,onClick:e.toggleClasses}),r(L,{label:"Slowest layers",icon:"list",shortcut:"f",isPressed:t.flat,onClick:e.toggleFlat}),r("span",{class:"spacer"}),s&&r(ho,{peak:"peakTflops",choices:t,update:o}),r(ue,{name:t.phase?`${i}-${t.phase}`:i,csv:a}),r(L,{label:"Details",icon:"pane",shortcut:"i",isPressed:!t.hidesDetails,onClick:()=>o({hidesDetails:!t.hidesDetails})})]})}var Dm={id:"name",figure:null,title:"Module",definition:"The attribute's name and its class. Click to go back to the model's own order."};function Gl({columns:e,sort:t,onSort:o}){let n=t?.ascending?"ascending":"descending";return r("div",{role:"row",class:"row header","aria-rowindex":1,children:[Dm,...e].map(({id:s,figure:i,title:a,definition:l})=>r("div",{role:"columnheader",class:`cell ${s}`,"aria-label":a,"aria-sort":t?.by===s?n:void 0,children:[r("button",{type:"button","aria-describedby":`define-${s}`,onClick:()=>o(i),children:[t?.by===s&&r(G,{name:"arrow"}),a]}),r("span",{role:"tooltip",id:`define-${s}`,children:l})]},s))})}var nt=28,Wm="The rest of what this range calls is in other rows. Select the range to see all of it.",Km="It took much longer than its repeats, so it is not in their sum. Only the slow modules inside it are listed; unfold to see all.";function jl({row:e,index:t,columns:o,scale:n,query:s,model:i}){let{node:a}=e,l=a.children.length>0,c=h=>{h.stopPropagation(),l?h.altKey||h.shiftKey?i.setSubtreeOpen(e,!e.isOpen):i.setOpen(e,!e.isOpen):i.select(e)},p=a.isBlank,u=o.findIndex(h=>h.id==="parameters"),m=p?o.slice(u<0?o.length:u):o;return r("div",{role:"row",id:`row-${t}`,class:`row kind-${a.kind}${p?" never-ran":""}`,style:{top:`${t*nt}px`,"--depth":e.level-1},"aria-rowindex":t+2,"aria-level":e.level,"aria-posinset":e.position,"aria-setsize":e.siblings,"aria-expanded":l?e.isOpen:void 0,"aria-selected":e===i.selected,onClick:()=>i.select(e),onDblClick:c,children:[r("div",{role:"gridcell",class:"cell name",title:b(a.path),children:[r("span",{class:"twisty",onClick:c,onDblClick:h=>h.stopPropagation(),children:l&&r(G,{name:"chevron"})}),Ie(a)&&r("span",{class:"kind",children:a.kind==="range"?"range":"fn"}),r("span",{class:a.isListed||a.whole?"label path":"label",children:r("bdi",{children:r(ql,{text:a.label,query:s})})}),a.className&&!a.isNamedAfterClass&&e.parent?.node.kind!=="class"&&r("span",{class:"class-name",children:r(ql,{text:a.className,query:s})}),a.whole&&r("span",{class:"rest",title:"What is in no range or function",children:["rest of ",R(a.whole.total)]}),a.kind==="range"&&r("span",{class:"class-name",title:Wm,children:[a.outsideRow??"own code"," only"]}),a.isShared&&r("span",{class:"class-name",title:"This module is used in several places. Each has a row.",children:"(shared)"}),a.count!==void 0&&r("span",{class:"count",children:["\xD7",a.count]}),a.standsOut&&r("span",{class:"stands-out",title:Km,children:"slower"})]}),p&&r("div",{role:"gridcell",class:"cell reason spanning","aria-colspan":o.length-m.length,style:{gridColumn:`span ${o.length-m.length}`},children:a.reasons.forward}),m.map(h=>p&&h.id!=="parameters"?r("div",{role:"gridcell",class:"cell"},h.id):r(Hm,{node:a,column:h,scale:n},h.id))]})}function Hm({node:e,column:{id:t,figure:o},scale:n}){let s=e.figures[o],i=e.reasons[t];if(["flops","rate","covered","roof","headroom"].includes(o)&&(t==="flops"?s===0:s===null))return r("div",{role:"gridcell",class:"cell"});if(i||s===null){let l=t==="critical"||!(e.kind==="outside"||pt(e));return r("div",{role:"gridcell",class:`cell reason ${t}`,children:i??(l?"unknown":"")})}return r("div",{role:"gridcell",class:`cell ${t}`,children:r(zm,{node:e,id:t,value:s,scale:n})})}function zm(e){let{node:t,id:o,value:n,scale:s}=e;switch(o){case"calls":return r(k,{children:De(n)});case"parameters":return r(ee,{amount:ws(n)});case"flops":case"rate":return r(ee,{amount:gt(n)});case"covered":return r(k,{children:j(n,100)});case"utilisation":return r(k,{children:j(n,s.peakFlopsPerSecond)});case"roof":return r(k,{children:tt(t.roofShare)});case"total":case"headroom":return r(ee,{amount:Q(n)});case"critical":return r(k,{children:[r("span",{class:"held",style:{"--share":n/(s.criticalUs||1)}}),r(ee,{amount:Q(n)})]});case"share":{let i=t.kind==="outside"?Lr(t):Pr(t.figures);return r(k,{children:[r("span",{class:"percentage",children:j(n,s.wholeUs)}),r(Ze,{segments:i,wholeUs:s.wholeUs})]})}default:{let i=o==="self"?s.selfUs:s.phaseUs;return r(k,{children:[r(ee,{amount:Q(n)}),n>0&&r("span",{class:"fill",style:{"--share":n/i}})]})}}}function ql({text:e,query:t}){let o=b(e),n=[t,t.split(".").at(-1)].find(a=>a&&o.toLowerCase().includes(a));if(!n)return r(k,{children:o});let s=o.toLowerCase().lastIndexOf(n),i=s+n.length;return r(k,{children:[o.slice(0,s),r("mark",{children:o.slice(s,i)}),o.slice(i)]})}var Xl=12,Yl=64;function Jl({grid:e,model:t,choices:o,layout:n,footerTitle:s}){let i=n.shown,{rows:a,selectedIndex:l,footer:c}=t,[p,u]=A({first:0,count:0}),m=N(()=>jm(t.roots,c,1e12*(o.peakTflops??0)),[t.roots,c,o.peakTflops]),h=N(()=>a.reduce((v,x)=>Math.max(v,x.level-1),1),[a]),d=()=>{let v=Math.floor(e.current.scrollTop/nt),x=Math.floor((e.current.clientHeight-Yl)/nt);u(E=>E.first===v&&E.count===x?E:{first:v,count:x})},f=V({index:-1,scrollTop:0}),g=v=>{let[x,E]=[e.current,v*nt],S=E+nt+Yl-x.clientHeight;v>=0&&(x.scrollTop=Math.min(E,Math.max(S,x.scrollTop))),f.current={index:v,scrollTop:x.scrollTop}};ge(()=>{let v=new ResizeObserver(()=>{e.current.scrollTop===f.current.scrollTop&&g(f.current.index),d()});return v.observe(e.current),document.hasFocus()&&document.activeElement===document.body&&e.current.focus(),()=>v.disconnect()},[]),ge(()=>{l<0&&(e.current.scrollTop=0)},[o.search,o.focus,o.byClass,o.flat]);let w=V(o);ge(()=>{let{phase:v,arrivals:x}=w.current;if(w.current=o,o.phase!==v&&o.arrivals===x&&(t.sort||!o.selected)){e.current.scrollTop=0;let S=a.map(({node:P})=>t.slowest.includes(P.key));g(S.lastIndexOf(!0))}else g(l);d()},[l,o.selected,o.arrivals,o.phase]);let C=Math.max(Math.min(p.first,a.length-p.count)-Xl,0),_=Math.min(C+p.count+2*Xl,a.length),y=Array.from({length:_-C},(v,x)=>C+x);l>=_&&y.push(l),l>=0&&l<C&&y.unshift(l);let T=v=>{if(v.target!==e.current||v.altKey||v.metaKey)return;let x=qm(t,Math.max(p.count-1,1))[v.key];x&&(v.preventDefault(),x())};return r("div",{ref:e,role:"treegrid",class:n.hasBars?"grid":"grid tight","data-phase":o.phase,tabIndex:0,"aria-label":"Modules","aria-rowcount":a.length+2,"aria-activedescendant":l>=0?`row-${l}`:void 0,style:{"--columns":n.template,"--deepest":h,"--row-height":`${nt}px`},onScroll:d,onKeyDown:T,children:[r(Gl,{columns:i,sort:t.sort,onSort:t.sortBy}),r("div",{role:"rowgroup",class:"body",style:{height:`${a.length*nt}px`},children:y.map(v=>r(jl,{row:a[v],query:o.search.trim().toLowerCase(),index:v,columns:i,scale:m,model:t},a[v].node.key))}),r("div",{role:"row",class:"row footer","aria-rowindex":a.length+2,children:[r("div",{role:"gridcell",class:"cell name",children:s}),i.map(v=>r("div",{role:"gridcell",class:`cell ${v.id}`,children:r(Gm,{column:v,footer:c})},v.id))]})]})}function Gm({column:{id:e,figure:t},footer:o}){let n=o.figures[t];return n===null?r(k,{children:e==="critical"&&"unknown"}):e==="share"?r("span",{class:"percentage",children:j(n,o.wholeUs)}):r(ee,{amount:e==="flops"?gt(n):Q(n)})}function qm(e,t){let{rows:o,selected:n,selectedIndex:s}=e,i=c=>e.select(o[Math.min(Math.max(c,0),o.length-1)]),a={ArrowDown:()=>i(s+1),ArrowUp:()=>i(s-1),PageDown:()=>i(s+t),PageUp:()=>i(s-t),Home:()=>i(0),End:()=>i(1/0)};if(!n)return{...a,ArrowRight:a.Home,ArrowLeft:a.Home};let l=n.node.children.length>0;return{...a,ArrowRight:()=>n.isOpen?a.ArrowDown():l&&e.setOpen(n,!0),ArrowLeft:()=>n.isOpen?e.setOpen(n,!1):e.select(n.parent)," ":()=>l&&e.setOpen(n,!n.isOpen),Enter:()=>{e.canSelectRange(n.node)?e.selectRange(n.node):e.canFocus(n.node)&&e.focus(n.node)}}}function jm(e,{wholeUs:t,criticalUs:o},n){let s={wholeUs:t,criticalUs:o,peakFlopsPerSecond:n,phaseUs:0,selfUs:0};return $e(e,({figures:i})=>{for(let a of W)s.phaseUs=Math.max(s.phaseUs,i[a]??0);s.selfUs=Math.max(s.selfUs,i.self??0)}),s}function Zl(e){return e.figures.rate!==null||e.children.some(Zl)}function Xm({modules:e,outside:t}){let o=t.children.flatMap(n=>(n.kind==="outside"?n.parts:n)??[]);return[...e,...o].map(n=>n.figures)}function Ym(e,t){return t?`All ${t}`:e==="step"||e==="range"?`Whole ${e}`:`All ${e}`}function Ql({context:e,reply:t,model:o}){let{tree:n,rangeOfTree:s,clock:i,selected:a,choices:l,update:c}=e,p=N(()=>!!n.total.flops||n.modules.some(O=>O.forward.flops),[n]),{forest:u,footer:m}=o,{earlier:h}=u,d=N(()=>u.modules.some(Zl),[u]),f={flops:p,rates:d,peak:l.peakTflops!==null,list:ot(l)},g=s?"range":m.isStep?"step":`${i} time`,w=N(()=>Xm(u),[u]),C=Rl(w,f,g,l.phase),[_,y]=Ct(),[T,v]=A(!1),x=Fn(C,y,o.sort?[o.sort.by]:[]),E=T?Fn(C,y,C.map(({id:O})=>O)):x,S=V(null),P=()=>{S.current?.focus(),o.selected||o.select(o.rows[0])};return J({"*":()=>o.selected&&o.setSubtreeOpen(o.selected,!0),"-":()=>o.selected&&o.setSubtreeOpen(o.selected,!1),e:()=>o.setAllOpen(!0),c:()=>o.setAllOpen(!1),g:o.toggleClasses,f:o.toggleFlat,r:()=>c({fold:!l.fold}),i:()=>c({hidesDetails:!l.hidesDetails}),Escape:()=>l.search?o.search(""):o.focus(void 0),Backspace:o.focusOnParent,ArrowDown:P,ArrowUp:P,0:()=>o.sortBy(null),...Object.fromEntries(E.shown.map((O,q)=>[q+1,()=>o.sortBy(O.figure)]))}),r(k,{children:[r(Hl,{context:e,reply:t,model:o}),r(hr,{context:e,verdict:n.verdict,notes:fn(l)?[...t.marks.folding_notes,...n.notes]:n.notes}),r(zl,{model:o,choices:l,update:c,hasRates:d,onLeaveSearch:()=>S.current?.focus(),csv:()=>$l(h?[...o.roots,h]:o.roots,m,t.csv_columns[i],l.phase),clock:i}),r(Ul,{model:o}),r("div",{class:"tree-and-detail",children:[r("div",{ref:_,class:"tree",children:[r(Jl,{grid:S,model:o,choices:l,layout:E,footerTitle:Ym(g,l.phase)}),h&&r(Vl,{node:h,clock:i})]}),a&&!l.hidesDetails&&r(Il,{context:e,node:a,row:o.selected?.node})]}),r(Kl,{model:o,children:x.surplus.length>0&&r(L,{label:`Also show ${x.surplus.map(({title:O})=>O).join(", ")}`,isPressed:T,onClick:()=>v(!T)})})]})}var ec={title:"Tree",Component:Ql,glossary:An,keys:[[["\u2191","\u2193"],"Previous or next row"],[["\u2192","\u2190"],"Open or close; first child or parent"],[["Home","End"],"First or last row"],[["*","-"],"Open or close all below the row"],[["e","c"],"Expand or collapse everything"],[["Enter"],"Focus on the subtree, or select the range"],[["Backspace"],"Focus one level up"],[["/"],"Search by path or class"],[["Esc"],"Clear the search, then the focus"],[["1","9"],"Sort by the first to ninth figure"],[["0"],"Keep the model's order"],[["g"],"Group by class"],[["f"],"List the slowest layers"],[["r"],"Fold repeated blocks"],[["i"],"Show or hide the details"],[["x"],"Export CSV"]]};var Me={tree:ec,overview:Ga,ops:$a,kernels:ca,calls:Ui,memory:Ma,roofline:al,flame:na,timeline:Cl,diff:Qi,ranks:Qa,ledger:pa};var Jm=[[["p"],"Next phase"],[["u"],"Clear the selection"],[["d"],"Next clock: device, host or critical"]];function tc({dialog:e,view:t}){let{keys:o,glossary:n,isOfWholeJob:s}=Me[t],i=[...o,[["[","]"],"Previous or next view"],...s?[]:Jm,[["?"],"Show this help"]];return r("dialog",{ref:e,"aria-label":"Help",closedby:"any",children:[r("form",{method:"dialog",children:r("button",{class:"button","aria-label":"Close",children:r(G,{name:"close"})})}),r("section",{children:[r("h2",{children:"Keys"}),r("dl",{children:i.map(([a,l])=>r("div",{children:[r("dt",{children:a.map(c=>r("kbd",{children:c},c))}),r("dd",{children:l})]},l))})]}),r("section",{children:[r("h2",{children:"Figures"}),!s&&r(k,{children:[r("p",{children:"Sums are shown as means per step. Device time is the summed duration of kernels, copies and sets. Host time is the time that passes on the CPU, waits included. Critical time is how long something holds the step up. Point at a column's header for its definition."}),r("p",{children:"The profiler slows the host down. Where that cost was measured it is taken off, unless the top bar has \u201CAs recorded\u201D ticked or as a label."})]}),r("dl",{children:n?.map(({title:a,definition:l})=>r("div",{children:[r("dt",{children:a}),r("dd",{children:l})]},a))})]})]})}function oc({context:{choices:e,update:t,selected:o},offeredViews:n,phases:s,row:i,onHelp:a}){let l=Me[e.view];return r("div",{class:"view-bar",children:[r("nav",{"aria-label":"Views",children:n.map(c=>r("button",{type:"button","aria-current":c===e.view?"page":void 0,onClick:()=>t({view:c}),children:Me[c].title},c))}),e.view!=="tree"&&r("h1",{class:"unseen",children:l.title}),r("div",{class:"subject",children:[i&&Nt(i,e)&&e.view!=="tree"&&!l.isOfWholeJob&&r("button",{type:"button",class:"link",title:b(i.label),onClick:()=>t(Mt(i)),children:"Only the selected range"}),o&&!l.ignoresSelection&&r("span",{class:"chip",children:[r("span",{children:r("bdi",{children:b(o.path)})}),r("button",{type:"button","aria-label":"Clear the selection",title:`Clear the selection: ${b(o.path)}`,onClick:()=>t({selected:""}),children:r(G,{name:"close"})})]})]}),r("select",{"aria-label":"Phase",hidden:M||l.ignoresPhase,title:"Phase (p)",class:e.phase?"is-set":"",value:e.phase??"",onChange:c=>t({phase:s[c.currentTarget.selectedIndex]}),children:s.map(c=>r("option",{value:c??"",children:c?U(c):"All phases"},c))}),r(L,{label:"Help",icon:"info",shortcut:"?",onClick:a})]})}function rc(e){let{listing:t,recording:o,reply:n,rangeOfTree:s,clocks:i,choices:a,update:l}=e,c=i.current,p=M?[...t.has_diff?["diff"]:[],"tree","overview","ops"]:No,u=M?{...a,phase:null,rangeName:"",view:p.includes(a.view)?a.view:"tree"}:a,{tree:m}=n,h=Oi(n,c,u,l),d=h.subject,f={listing:t,recording:o,job:e.job,ledger:e.ledger,tree:m,rangeOfTree:s,clock:c,selected:d,choices:u,update:l,show:v=>l({...e.job&&v.view==="timeline"&&{recording:o.id,job:!1},...li(v,u)}),onDiffNotes:e.onDiffNotes},g=V(null),w=[null,...W.filter(v=>n.phases.includes(v)||v===u.phase)],{Component:C,needsTimes:_,isOfWholeJob:y}=Me[u.view],T=()=>g.current?.showModal();return J({"?":T,"]":({repeat:v})=>v||l({view:Er(p,u.view,1)}),"[":({repeat:v})=>v||l({view:Er(p,u.view,-1)}),...!y&&{p:()=>!M&&l({phase:Er(w,u.phase,1)}),u:()=>l({selected:""}),d:()=>l({clock:Er(i.offered,c,1)})}}),r(Gr.Provider,{value:f,children:[r(oc,{context:f,offeredViews:p,phases:w,row:h.selected?.node,onHelp:T}),!y&&r(ci,{ledger:e.ledger.data,firstStep:n.steps[0]}),d&&!Te(d)&&_?r("div",{class:"notice",children:[r("h2",{children:["No times for ",b(d.path)]}),r(Wo,{context:f,node:d})]}):r(C,{context:f,reply:n,model:h}),r(tc,{dialog:g,view:u.view})]})}function Er(e,t,o){return e.at((e.indexOf(t)+o)%e.length)}function Nr(e,t){let{left:o,bottom:n}=e.getBoundingClientRect();Object.assign(t.style,{left:`${o}px`,top:`${n+4}px`,translate:`clamp(${-o}px, 100vw - ${o+4}px - 100%, 0px)`})}function nc(e,t){let o=t.trim().toLowerCase(),n=e.filter(i=>i&&i.toLowerCase().includes(o)),s=i=>i.toLowerCase()===o;return[...n.filter(s),...n.filter(i=>!s(i))]}var sc=100,ic="Whole step";function ac({all:e,chosen:t,onChoose:o}){let[n,s]=A(""),i=V(null),a=V(null),l=N(()=>nc(e,n),[e,n]),c=[...n.trim()?[]:[""],...l.slice(0,sc)],p=l.length-sc,u=d=>{a.current.hidePopover(),o(d)},m=d=>{d.newState==="open"?Nr(i.current,a.current):s("")},h=d=>{d.key!=="Enter"||d.isComposing||(d.preventDefault(),n.trim()&&l.length&&u(l[0]))};return r("div",{class:"picker",children:[r("label",{for:"range",children:"Range"}),r("button",{id:"range",ref:i,type:"button",class:t?"select is-set":"select",title:b(t),popovertarget:"range-list",children:b(t)||ic}),r("div",{id:"range-list",ref:a,popover:"auto",role:"group","aria-label":"Ranges to choose from",onBeforeToggle:m,onKeyDown:d=>Zm(d,a.current),children:[r("div",{class:"search",children:[r(G,{name:"search"}),r("input",{type:"text",autofocus:!0,"aria-label":"Find a range",placeholder:"Find a range",spellcheck:!1,value:n,onInput:d=>s(d.currentTarget.value),onKeyDown:h})]}),r("ul",{children:c.map(d=>r("li",{children:r("button",{type:"button","aria-current":d===t,onClick:()=>u(d),children:b(d)||ic})},d))}),r("p",{class:"hint","aria-live":"polite",children:[!c.length&&"No range has that in its name.",p>0&&`And ${p.toLocaleString("en")} more. Type to find them.`]})]})]})}function Zm(e,t){if(e.key!=="ArrowDown"&&e.key!=="ArrowUp")return;e.preventDefault();let o=[...t.querySelectorAll("input, button")],n=o.indexOf(e.target);o[e.key==="ArrowDown"?n+1:n-1]?.focus()}function lc(e,{job:t,cycle:o}){return e.filter(s=>t&&s.job===t&&s.cycle===o).map(({id:s,version:i})=>`${s} ${i}`).join()}function cc(e,t){return!(e.job===t.job&&e.cycle===t.cycle&&e.rank!==t.rank)&&e.written_ms>t.written_ms}function uc(e,t,o){let n=new Map,s=a=>a===t||o==="worker"&&a.cycle===t.cycle,i=(a,l)=>s(a)!==s(l)?s(a):a.is_unreadable!==l.is_unreadable?l.is_unreadable:a.written_ms>l.written_ms;for(let a of e){if(o!=="run"&&a.run!==t.run||o==="cycle"&&a.worker!==t.worker)continue;let l=n.get(a[o]);(!l||i(a,l))&&n.set(a[o],a)}return[...n.values()]}var Qm=[["run","Run"],["worker","Worker"],["cycle","Cycle"]];function ed(e,t){return e==="cycle"?`${t.cycle} \xB7 ${_t(t.written_ms)}`:b(t[e])}function pc({all:e,current:t,isJob:o,hasRanks:n,onChoose:s}){let i=(a,l)=>{l?s(l,a==="run"?!!l.job:a==="cycle"&&o):s(t,!0)};return r(k,{children:Qm.map(([a,l])=>{let c=uc(e,t,a),p=a==="worker"&&n;return r("div",{class:"picker",children:[r("label",{for:a,children:l}),r("select",{id:a,value:p&&o?"":t.id,onChange:u=>i(a,c[u.currentTarget.selectedIndex-Number(p)]),children:[p&&r("option",{value:"",children:"All ranks"}),c.map(u=>r("option",{value:u.id,children:wt(ed(a,u),u.is_unreadable)},u.id))]})]},a)})})}function mc({all:e,kinds:t,shown:o,idle:n,onChoose:s}){let[i,a]=A(o);z(()=>a(o),[o]);let l=V(null),c=(_,y=lt(_))=>{a(_),s(y)},p=e.filter((_,y)=>!n.includes(_)&&t[y]!=="incomplete"),u=_=>e.filter((y,T)=>t[T]===_),[m,h]=[u("prefill"),u("decode")],d=m.length>0&&h.length>0,f=!d&&(p.length===e.length||!p.length),g=lt(i).replaceAll("-","\u2013").replaceAll(",",", "),w={All:e.length>1?e:[],Prefill:m,Decode:h},C=Object.entries(w).find(([,_])=>`${_}`==`${i}`)?.[0];return r("div",{class:"picker",children:[r("label",{for:"steps",children:"Steps"}),r("button",{id:"steps",ref:l,type:"button",class:"select",popovertarget:"step-list",children:C?`${C} (${g})`:g}),r("div",{id:"step-list",popover:"auto",role:"group","aria-label":"Steps to include",onBeforeToggle:_=>Nr(l.current,_.currentTarget),children:[r(L,{label:"All steps",onClick:()=>c(e,f?"":void 0)}),d&&r(L,{label:"Prefill",onClick:()=>c(m)}),d&&r(L,{label:"Decode",onClick:()=>c(h,"")}),!f&&!d&&r(L,{label:"All but idle steps",onClick:()=>c(p,"")}),e.map((_,y)=>r("div",{children:[r("label",{children:[r("input",{type:"checkbox",checked:i.includes(_),disabled:i.length===1&&i[0]===_,onChange:()=>c(Ot(e,i,_))}),"Step ",_,(t[y]||n.includes(_))&&r("span",{class:"hint",children:t[y]??"idle"})]}),r("button",{type:"button",class:"link","aria-label":`Only step ${_}`,onClick:()=>c([_]),children:"Only"})]},_))]})]})}function dc({listing:e,recording:t,choices:o,update:n,listingError:s}){let i=M?"":o.rangeName,a=o.job?lc(e.recordings,t):"",{data:l,error:c,isLoading:p,progress:u,retry:m}=Ye(async(P,O)=>({id:t.id,job:o.job,rangeName:i,reply:await Ao("tree",{recording:t.id,job:o.job||void 0,steps:o.steps,range:i,as_recorded:o.asRecorded||void 0,...Qe(o)},P,O)}),[t.id,t.version,o.job,a,o.steps,i,o.asRecorded,o.peakTflops,o.peakGbps]),[h,d]=A(),f=l?.id===t.id&&l.job===o.job&&!c?l.reply:void 0,g=f?.job?{...f.job,version:a}:null,w=e.recordings.find(({id:P})=>P===g?.recording)??t,C=Do(e.ledgers.find(({id:P})=>P===w.ledger)),_=f&&Qs(f.tree.total,Me[o.view],o.clock),y=(P,O)=>n(ct(P.id,O)),T=t.rank!==null||(f?.environment.world_size??0)>1,v=s instanceof Ke&&c instanceof Ke,x=e.recordings.find(P=>P.id===e.default),{isOfWholeJob:E}=Me[o.view],S=E?Jr(e):[];return r("div",{class:"recording","aria-busy":p,children:[r("div",{class:"top-bar",children:[M?r("span",{children:[r("b",{children:b(t.id)}),f&&r("span",{class:"hint",children:[" \xB7 ",td(f.tree)]})]}):r(pc,{all:e.recordings,current:t,isJob:o.job&&(!f||g!==null),hasRanks:!!t.job&&(T||g!==null),onChoose:y}),f&&!M&&!E&&r(mc,{all:f.steps,kinds:f.step_kinds,shown:f.tree.steps,idle:f.tree.idle_steps,onChoose:P=>n({steps:P})}),f&&!M&&!E&&(f.ranges.length>0||i)&&r(ac,{all:f.ranges,chosen:i,onChoose:P=>n({rangeName:P})}),x&&cc(x,t)&&r("button",{type:"button",class:"link",onClick:()=>y(x,!!x.job),children:"Show newest"}),f&&u!==void 0&&r(Hr,{fraction:u}),r("span",{class:"spacer"}),S[0]&&r("button",{type:"button",class:"link",onClick:()=>n({ledger:S[0].id}),children:[ie(S.length,"ledger")," without a recording"]}),f&&!E&&r(Zs,{isOn:o.asRecorded,reason:Js({recordingUs:f.tree.total.recording_us,notes:h??f.tree.notes,isAlwaysAsRecorded:!!Me[o.view].isAlwaysAsRecorded,isReport:M}),onChoose:P=>n({asRecorded:P})}),_&&!E&&r(ei,{clocks:_,onChoose:P=>n({clock:P})})]}),r("div",{class:"listing-error warning",role:"status",children:s&&!v&&b(s.message)}),f&&_?r(ut.Provider,{value:p,children:r(rc,{recording:w,rangeOfTree:l.rangeName,listing:e,job:g,ledger:C,reply:f,clocks:_,choices:o,update:n,onDiffNotes:d},`${t.id} ${o.job}`)}):c?r(We,{title:`This ${i?"range":"recording"} cannot be shown`,message:c.message,children:[r(yt,{onClick:m}),i&&r(L,{label:"Show the whole step",onClick:()=>n({rangeName:""})}),o.steps&&r(L,{label:"Show all steps",onClick:()=>n({steps:""})}),C.data&&r(L,{label:"Show the ledger",onClick:()=>n({ledger:w.ledger})})]}):r(xt,{progress:u})]})}function td({steps:e,notes:t}){return ze(t,"no_steps")?"the whole trace":Eo(e)}var Vn="p.modtime.";function Un(e){let t=new URLSearchParams(e.replace(/^#/,"")),o=u=>t.get(Vn+u)??"",n=(u,m)=>u.find(h=>h===o(m)),s=u=>Jt.filter(m=>o(u).split(",").includes(m)),i=u=>/^\d{1,13}(\.\d+)?$/.test(o(u))?Number(o(u)):null,a=u=>/^\d{1,13}$/.test(o(u))?Number(o(u)):null,l=n(eo,"sort"),c=n(No,"view")??"tree",p=nd(o("range"));return{recording:o("recording"),job:o("job")==="1",ledger:o("ledger"),steps:o("steps"),rangeName:o("inRange"),clock:n(Mo,"clock")??null,asRecorded:o("asRecorded")==="1",sort:l?{by:l,ascending:o("order")==="ascending"}:null,search:o("search"),focus:o("focus"),byClass:o("group")==="class",flat:o("flat")==="1",fold:o("fold")==="1",expansion:$n(o("open")),searchExpansion:$n(o("searchOpen")),classExpansion:$n(o("classOpen")),selected:o("selected"),phase:n(W,"phase")??null,isPhaseOfLink:o("linkPhase")==="1",arrivals:0,view:c,hidesDetails:o("details")==="0",groupBy:n(ks,"groupBy")??"name",kinds:s("kinds"),callKinds:s("callKinds"),filter:o("filter"),tableSort:o("tableSort"),openRow:o("row"),offset:Math.floor(i("offset")??0),range:c==="memory"?null:p,curveRange:c==="memory"?p:null,pick:rd(o("pick")),scrollPx:i("scroll"),closedTracks:o("closed").match(/\d+/g)?.map(Number)??[],zoomedFrame:i("zoom")??0,pickedFrame:i("frame"),showsPath:o("path")==="1",base:o("base"),device:o("device"),memoryTable:n(Ts,"memory")??"modules",memoryDepth:a("depth"),unfoldsMemory:o("unfold")==="1",checkpoint:o("checkpoint"),batchFactor:i("batch")||null,fit:o("fit"),moment:i("moment"),peakTflops:Qt(i("peak")),peakGbps:Qt(i("gbps"))}}function fc(e,t){let o={recording:t.recording,job:t.job&&"1",ledger:t.ledger,steps:t.steps,inRange:t.rangeName,clock:t.clock,asRecorded:t.asRecorded&&"1",sort:t.sort?.by,order:t.sort?.ascending&&"ascending",search:t.search,focus:t.focus,group:t.byClass&&"class",flat:t.flat&&"1",fold:t.fold&&"1",open:In(t.expansion),searchOpen:In(t.searchExpansion),classOpen:In(t.classExpansion),selected:t.selected,phase:t.phase,linkPhase:t.isPhaseOfLink&&"1",view:t.view!=="tree"&&t.view,details:t.hidesDetails&&"0",groupBy:t.groupBy!=="name"&&t.groupBy,kinds:t.kinds.join(),callKinds:t.callKinds.join(),filter:t.filter,tableSort:t.tableSort,row:t.openRow,offset:t.offset>0&&String(t.offset),range:hc(t.view==="memory"?t.curveRange:t.range),pick:t.pick&&od(t.pick),scroll:t.scrollPx?.toFixed(0),closed:t.closedTracks.join(),zoom:t.zoomedFrame>0&&String(t.zoomedFrame),frame:t.pickedFrame?.toString(),path:t.showsPath&&"1",base:t.base,device:t.device,memory:t.memoryTable!=="modules"&&t.memoryTable,depth:t.memoryDepth?.toString(),unfold:t.unfoldsMemory&&"1",checkpoint:t.checkpoint,batch:t.batchFactor?.toString(),fit:t.fit,moment:t.moment?.toFixed(3),peak:t.peakTflops?.toString(),gbps:t.peakGbps?.toString()},n=(e.slice(1)||"modtime").split("&").filter(i=>!i.startsWith(Vn)),s=Object.entries(o).flatMap(([i,a])=>a?[new URLSearchParams({[Vn+i]:a}).toString().replaceAll("+","%20")]:[]);return`#${[...n,...s].join("&")}`}function In({rows:e,subtrees:t}){let o=(n,s,i)=>[...n].map(([a,l])=>`${l?s:i}:${a.replace(/[%,]/g,encodeURIComponent)}`);return[...o(t,"O","C"),...o(e,"o","c")].join(",")}function $n(e){let[t,o]=[new Map,new Map];for(let n of e.split(",")){let s=n.slice(0,2),i=n.slice(2).replace(/%25|%2C/g,decodeURIComponent);(s==="o:"||s==="c:")&&t.set(i,s==="o:"),(s==="O:"||s==="C:")&&o.set(i,s==="O:")}return{rows:t,subtrees:o}}function od(e){return e==="first match"?"first":"call"in e?String(e.call):[hc(e.span),...e.lane===void 0?[]:[e.lane]].join()}function rd(e){if(e==="first")return"first match";if(/^\d{1,13}$/.test(e))return{call:Number(e)};let[,t,o,n]=/^(\d{1,13}\.\d+),(\d{1,13}\.\d+)(?:,(\d{1,9}))?$/.exec(e)??[];return t?{span:[Number(t),Number(o)],...n&&{lane:Number(n)}}:null}function hc(e){return e?.map(t=>t.toFixed(3)).join()}function nd(e){let[t=NaN,o=NaN]=e.split(",").map(Number);return Math.abs(t)<1e14&&o<1e14&&t<o?[t,o]:null}var sd=300,gc=-1/0;function bc(e,t){let[o,n]=A(()=>Un(Pe.location.hash)),s=V(o),i=l=>n(s.current=l);z(()=>{let l=({newURL:c})=>Tt()&&i(Un(new URL(c).hash));return Pe.addEventListener("hashchange",l),()=>Pe.removeEventListener("hashchange",l)},[]),z(()=>{let c=setTimeout(()=>Bn("replaceState",{...s.current,...!s.current.recording&&{recording:e,job:t}}),gc+sd-performance.now());return()=>clearTimeout(c)},[o,e,t]);let a=Xe(l=>{let[c,p]=[s.current,xs(s.current,l)];ys(c,p)&&(Bn("replaceState",c),Bn("pushState",p)),i(p)},[]);return[o,a]}function Bn(e,t){let{history:o,location:n}=Pe;if(!Tt()||n.protocol==="about:")return;let s=new URL(fc(n.hash,t),n.href);s.href!==n.href&&(o[e](o.state,"",s),gc=performance.now())}function _c(e){let t=e.length<3?0:Math.min(...e.slice(-3));return Math.min(Math.max(50*t,5e3),12e4)}function wc(){let[e,t]=ad(),{data:o,error:n,isLoading:s}=Ye(Ps,[e]),i=V(0),a=V([]);return z(()=>{if(M)return;if(s){i.current=performance.now();return}let l=performance.now()-i.current;a.current=[...a.current,l].slice(-3);let p=setInterval(()=>{!document.hidden&&Tt()&&t()},_c(a.current));return()=>clearInterval(p)},[s]),{listing:o,error:n,reload:t}}function ad(){let[e,t]=A(0),o=Xe(()=>t(n=>n+1),[]);return z(()=>{Object.assign(window.frameElement??{},{reload:o})},[]),[e,o]}function xc(){let{listing:e,error:t,reload:o}=wc(),n=M?void 0:e?.recordings.find(({id:m})=>m===e.default),[s,i]=bc(n?.id??"",!!n?.job);z(()=>{e?.has_diff&&!s.recording&&i({view:"diff"})},[e]);let a=t??ld(e),l=e&&Xs(e,s.ledger);if(l)return r(js,{listing:e,ledger:l,choices:s,update:i,listingError:a});if(!e?.recordings.length)return a?r(We,{title:"The recordings cannot be listed",message:a.message,children:r(yt,{onClick:o})}):e?r(Ys,{listing:e}):r(xt,{});let c=!M&&s.recording||e.default,p=e.recordings.find(({id:m})=>m===c);if(!p)return r(We,{title:"This recording is not in the log directory",message:s.recording,children:[r(L,{label:"Show newest",onClick:()=>i(ct(""))}),r("select",{"aria-label":"Another recording",onChange:m=>i(ct(m.currentTarget.value)),children:[r("option",{value:"",children:"Choose another\u2026"}),e.recordings.map(({id:m,is_unreadable:h})=>r("option",{value:m,children:wt(b(m),h)},m))]})]});let u=s.recording?s.job:!!p.job;return r(dc,{listing:e,recording:p,choices:{...s,job:u},update:m=>{i({recording:p.id,job:u}),i(m)},listingError:a})}function ld(e){return e?.problems.length?new Error(e.problems.join(" ")):void 0}var yc=`.canvas {
  position: relative;
  flex: 1;
  min-height: 120px;
  border-top: 1px solid var(--line);
}
.canvas > [role="application"] {
  position: absolute;
  inset: 0;
  overflow: hidden auto;
}
/* A canvas is busy for as long as it is dragged, so it must not fade. */
.canvas[aria-busy="true"]::after {
  content: "";
  position: absolute;
  inset: -2px 0 auto;
  height: 3px;
  background: repeating-linear-gradient(to right, var(--accent) 0 24px, transparent 0 40px);
  animation: appear 0s 250ms backwards;
  pointer-events: none;
}
.canvas canvas {
  position: sticky;
  top: 0;
  display: block;
  touch-action: pan-y;
}
.hover {
  position: absolute;
  max-width: 45%;
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
}
.hover b {
  display: block;
}
/* Its height is fixed, so that picking a box does not move the others. */
.picked {
  align-content: center;
  height: 76px;
  overflow: auto;
}
.picked code {
  flex-basis: 100%;
  max-height: 36px;
  overflow: auto;
  line-height: 18px;
  overflow-wrap: anywhere;
}
.picked .button {
  height: 26px;
  border: 1px solid var(--border);
}

.step-bars {
  display: grid;
  gap: 6px;
}
.step-bars b {
  color: var(--text);
}
.bars {
  display: flex;
  gap: min(4px, 0.2%);
  height: var(--bars-height, 130px);
}
.bars button {
  opacity: 1;
  display: flex;
  flex: 1;
  align-items: end;
  min-width: 0;
}
.bars button:enabled:hover {
  background: var(--hover);
}
.bars .outlier {
  box-shadow: 0 3px var(--danger);
  color: var(--danger);
}
.stack {
  display: flex;
  flex-direction: column-reverse;
  width: 100%;
  height: max(var(--share) * 100%, 1px);
  overflow: hidden;
  border-radius: 2px;
}
.stack > span {
  background: var(--colour);
}
.bars.rows {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0 10px;
  height: auto;
}
.rows button {
  display: grid;
  grid-column: span 3;
  grid-template-columns: subgrid;
  align-items: center;
  height: 24px;
  box-shadow: none;
  text-align: left;
  white-space: nowrap;
}
.rows .outlier {
  box-shadow: none;
}
.rows .stack {
  flex-direction: row;
  width: calc(var(--share) * 100%);
  height: 14px;
}
.rows .quantity {
  text-align: right;
}
.step-bars .legend {
  margin: 0;
}
`;var vc=`:root {
  color-scheme: light;
  --background: #ffffff;
  --surface: #f6f7f9;
  --hover: #f0f2f5;
  --selected: #e4eefb;
  --line: #e2e5ea;
  --border: #c9ced6;
  --text: #1c2128;
  --muted: #555e6b;
  --accent: #1760b8;
  --danger: #b3261e;
  --success: #106b4f;
  --hot: #e5484d;
  --mark: #ffe58a;
  --forward: #3d86dd;
  --backward: #ef8427;
  --recompute: #9a6fdc;
  --communication: #21a583;
  --sync: #b5476f;
  --outside: #a3abb7;
  --data: #e2b52c;
  --optimizer: #d9679b;
  --compute: #4b5f7d;
  --copy: var(--recompute);
  --host: #d4573b;
  --gap: #45b8d9;
  --unexplained: #9c9420;
  --shadow: 0 6px 24px rgb(0 0 0 / 16%);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
:root.dark {
  color-scheme: dark;
  --background: #303030;
  --surface: #383838;
  --hover: #3c3c3c;
  --selected: #31435a;
  --line: #454545;
  --border: #5e5e5e;
  --text: #f0f0f0;
  --muted: #c0c3c8;
  --accent: #94c2ff;
  --danger: #ffb4ab;
  --success: #7fdcbc;
  --hot: #e5484d;
  --mark: #6e5a12;
  --forward: #5a9cea;
  --backward: #f29444;
  --recompute: #b08ce8;
  --communication: #3bbd9b;
  --sync: #dc7799;
  --outside: #858b94;
  --data: #e0bb4a;
  --optimizer: #e482ae;
  --compute: #a9bcd9;
  --host: #ee7a5f;
  --gap: #2aa3c7;
  --unexplained: #c4bc4a;
  --shadow: 0 6px 24px rgb(0 0 0 / 50%);
}
* {
  box-sizing: border-box;
}
html,
body,
main {
  height: 100%;
  margin: 0;
}
body {
  background: var(--background);
  color: var(--text);
  font:
    13px/1.4 Roboto,
    system-ui,
    sans-serif;
  font-variant-numeric: tabular-nums;
}
h1,
h2,
h3,
p,
ul,
dl,
dd {
  margin: 0;
  padding: 0;
}
b,
strong {
  font-weight: 500;
}
ul {
  list-style: none;
}
button,
input,
select {
  color: inherit;
  font: inherit;
}
button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
button:disabled {
  cursor: default;
  opacity: 0.45;
}
code,
pre,
kbd {
  font: 12px/1.6 var(--mono);
}
kbd {
  min-width: 20px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
  text-align: center;
}
mark {
  border-radius: 2px;
  background: var(--mark);
  color: var(--text);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.icon {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.4;
}
.unseen {
  position: absolute;
  clip-path: inset(50%);
}
.tooltips-closed [role="tooltip"] {
  visibility: hidden !important;
  transition: none !important;
}
.spacer {
  flex: 1;
}
.unit,
.zero {
  color: var(--muted);
}
.forward {
  --colour: var(--forward);
}
.backward {
  --colour: var(--backward);
}
.recompute {
  --colour: var(--recompute);
}
.communication {
  --colour: var(--communication);
}
.sync {
  --colour: var(--sync);
}
.data {
  --colour: var(--data);
}
.optimizer {
  --colour: var(--optimizer);
}
.compute {
  --colour: var(--compute);
}
.copy {
  --colour: var(--copy);
}
.host {
  --colour: var(--host);
}
.gap {
  --colour: var(--gap);
}
.unexplained {
  --colour: var(--unexplained);
}
.before_recording {
  --colour: var(--border);
}
.idle {
  --colour: var(--line);
}
.outside,
.other,
.self {
  --colour: var(--outside);
}
.phase-bar {
  display: flex;
  height: 8px;
  overflow: hidden;
  border-radius: 2px;
}
.phase-bar > span {
  background: var(--colour);
}
`;var kc=`.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  padding: 0 10px;
  border-radius: 6px;
  white-space: nowrap;
}
.button .icon {
  color: var(--muted);
}
a.button {
  color: inherit;
  text-decoration: none;
}
.button:hover:not(:disabled) {
  background: var(--hover);
}
.button[aria-pressed="true"]:enabled,
.button[aria-pressed="true"] .icon,
.switch [aria-pressed="true"] {
  background: var(--selected);
  color: var(--accent);
}
.link {
  color: var(--accent);
  text-align: left;
}
.link:hover {
  text-decoration: underline;
}

.picker {
  display: flex;
  align-items: center;
  gap: 8px;
}
.picker > label {
  color: var(--muted);
}
select,
.select {
  min-width: 64px;
  max-width: 260px;
  height: 30px;
  padding: 0 26px 0 10px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  appearance: none;
  background: var(--background) no-repeat right 6px center / 16px;
  background-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M5 6.5l3 3 3-3' fill='none' stroke='%23888f99' stroke-width='1.5'/%3E%3C/svg%3E");
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: pointer;
}

.switch {
  display: flex;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: var(--background);
}
.switch button {
  height: 28px;
  padding: 0 14px;
  font-weight: 500;
}

.search {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 280px;
  height: 30px;
  margin-right: 8px;
  padding: 0 6px 0 8px;
  border: 1px solid var(--border);
  border-radius: 6px;
  color: var(--muted);
  white-space: nowrap;
}
.search:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.search input {
  flex: 1;
  min-width: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
}
.search ::placeholder {
  color: var(--muted);
}

progress {
  width: 160px;
  height: 6px;
  overflow: hidden;
  border: 0;
  border-radius: 3px;
  appearance: none;
  background: var(--line);
}
.loading progress {
  width: 320px;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: var(--forward);
  transition: width 400ms linear;
}
progress::-moz-progress-bar {
  background: var(--forward);
}
[aria-expanded="true"] .icon-chevron {
  rotate: 90deg;
}
[aria-sort="ascending"] .icon {
  rotate: 180deg;
}
.pager {
  display: flex;
  align-items: center;
  gap: 6px;
}
.pager input {
  width: 64px;
  height: 30px;
  padding: 0 6px;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: none;
}
`;var Tc=`.top-bar,
.toolbar,
.trail,
.notes,
.selection-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  padding: 8px 20px;
}
.warning {
  color: var(--danger);
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 22px;
  margin-top: 9px;
  color: var(--muted);
}
.swatch::before {
  content: "";
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 7px;
  border-radius: 2px;
  background: var(--colour);
}
.legend .quantity {
  margin-left: 2px;
  color: var(--text);
  font-weight: 500;
}

.verdict {
  overflow-wrap: anywhere;
}
.verdict > span {
  margin-right: 6px;
  font-size: 14px;
}
.verdict small {
  display: inline-block;
  font-size: 12px;
}

.notes {
  gap: 2px 24px;
  padding-block: 3px 0;
  color: var(--muted);
}
.notes li {
  display: flex;
  gap: 6px;
  overflow-wrap: anywhere;
}
.notes .icon {
  margin-top: 1px;
}
.toolbar {
  gap: 4px 2px;
  padding-block: 10px;
}
.hint {
  color: var(--muted);
}

.notice {
  display: grid;
  gap: 14px;
  width: min(680px, 100%);
  margin: 0 auto;
  padding: 14vh 20px 0;
  font-size: 14px;
}
.notice :is(h1, h2, .title) {
  font-size: 22px;
  font-weight: 500;
}
.notice pre,
.notice .cause {
  margin: 0;
  padding: 14px 16px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
  font: 13px/1.7 var(--mono);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.notice h2,
.fused {
  overflow-wrap: anywhere;
}
.fused li {
  padding-top: 6px;
}
.notice .notes {
  padding: 0;
}
.notice .button {
  margin-right: 8px;
  border: 1px solid var(--border);
}
/* A quick answer should not flash a message first. */
.loading {
  color: var(--muted);
  justify-items: center;
  animation: appear 0s 250ms backwards;
}
.loading .title {
  font: inherit;
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
.answer {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
/* A quick answer should not make the old one flicker first. */
.answer[aria-busy="true"],
.recording[aria-busy="true"] > :not(.top-bar, .view-bar, .notice, dialog) {
  opacity: 0.5;
  transition: opacity 0s 250ms;
}
/* What is around it has faded already. */
.answer[aria-busy="true"] .answer,
.recording[aria-busy="true"] > * .answer {
  opacity: 1;
}
.toolbar.spaced {
  gap: 6px 10px;
}
.toolbar.spaced .search {
  width: 190px;
  margin: 0;
}
.toolbar.spaced .switch button {
  padding: 0 9px;
  font-weight: 400;
}
.answer > .notes {
  padding-block: 0 8px;
}
.figures {
  display: grid;
  grid-template-columns: minmax(74px, max-content) 1fr;
  gap: 2px 8px;
}
.figures dt {
  color: var(--muted);
  white-space: nowrap;
}
.headline {
  display: grid;
  flex: none;
  gap: 6px;
  padding: 4px 20px 8px;
  overflow-wrap: anywhere;
}

.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr));
  align-items: start;
  gap: 28px 48px;
  max-width: 1500px;
  padding: 18px 20px;
}
.columns > div {
  display: grid;
  gap: 28px;
}
.columns section {
  display: grid;
  gap: 8px;
}
.columns h2 {
  font-size: 15px;
  font-weight: 500;
}
.columns .phase-bar {
  height: 14px;
}
.columns .legend {
  margin: 0;
}
.columns .notes {
  padding: 4px 0 0;
}
.columns .notice {
  padding: 20px 0;
  font-size: 13px;
}
.columns .notice .title {
  font-size: 13px;
}
`;var Cc=`.empty {
  flex: 1;
  padding: 40px 20px;
  border-top: 1px solid var(--line);
  color: var(--muted);
  text-align: center;
}
.table {
  flex: 1;
  min-height: 100px;
  overflow: auto;
  border-top: 1px solid var(--line);
  container-type: inline-size;
  scroll-padding-top: 34px;
}
.table table {
  width: 100%;
  border-spacing: 0;
}
.table :is(th, td) {
  height: 28px;
  padding: 0 8px;
  background: var(--background);
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
.table tr > :last-child {
  padding-right: 20px;
}
.table .text {
  text-align: left;
}
.table thead th {
  position: sticky;
  top: 0;
  z-index: 2;
  height: 32px;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
  font-weight: 500;
}
.table thead th:first-child {
  left: 0;
  z-index: 3;
  width: 30%;
  min-width: 190px;
  padding-left: 36px;
}
.table thead [aria-sort],
.table thead button:hover {
  color: var(--text);
}
.table thead .icon {
  position: absolute;
  top: 8px;
  width: 11px;
}
.table tbody th {
  position: sticky;
  left: 0;
  z-index: 1;
  max-width: 0;
  padding-left: calc(16px + var(--depth) * 14px);
}
.table tbody th button {
  display: flex;
  align-items: center;
  gap: 4px;
  max-width: 100%;
}
.table tbody th button:not(:has(.icon)) {
  padding-left: 20px;
}
.table tbody th .icon {
  color: var(--muted);
}
.table tbody th span,
.clipped {
  overflow: hidden;
  text-overflow: ellipsis;
}
.clipped {
  display: block;
}
/* Figures get all the room that they need, and the text columns share the rest. */
.table td:has(> .clipped) {
  width: 12%;
  min-width: 96px;
  max-width: 0;
}
.table td:has(> .clipped.path) {
  width: 20%;
  min-width: 120px;
}
.clipped.path {
  direction: rtl;
}
.table .entry {
  cursor: pointer;
}
.table .entry:hover > * {
  background: var(--hover);
}
.table .entry:has([aria-expanded="true"]) > * {
  background: var(--selected);
}
.table .unit {
  display: inline-block;
  width: 17px;
  font-size: 12px;
  text-align: left;
}
.table .size .unit {
  width: 23px;
}
.meter {
  display: inline-block;
  width: 54px;
  padding: 1px 4px;
  border-radius: 3px;
  background: linear-gradient(to left, var(--selected) calc(var(--share) * 100%), transparent 0);
}
.table .opened > td {
  padding: 0;
  background: var(--surface);
  text-align: left;
  white-space: normal;
}
.opened > td > div {
  position: sticky;
  left: 0;
  display: grid;
  justify-items: start;
  gap: 6px;
  width: 100cqw;
  padding: 10px 20px 12px 36px;
  overflow-wrap: anywhere;
}
.links {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.opened code:empty {
  display: none;
}
.more {
  position: sticky;
  left: 0;
  padding: 10px 36px;
}
.totals,
.picked {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 24px;
  min-height: 39px;
  padding: 4px 20px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.totals {
  color: var(--muted);
}
.totals b {
  color: var(--text);
}
`;var Rc=`.memory-chart {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}
.memory-chart .predicted::before {
  height: 2px;
  margin-bottom: 3px;
  background: var(--text);
}
.memory-chart .legend {
  margin: 2px 20px 8px;
}
`;var Sc=`.detail .notes {
  padding: 4px 0 0;
}
.detail {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 6px;
  width: clamp(280px, 25%, 440px);
  padding: 2px 16px 16px;
  overflow: auto;
  border: solid var(--line);
  border-width: 1px 0 0 1px;
  overflow-wrap: anywhere;
}
.detail > *,
.detail .answer {
  flex: none;
}
.detail header {
  display: flex;
  align-items: center;
  margin-right: -10px;
}
.detail h2 {
  flex: 1;
  font-size: 15px;
  font-weight: 500;
}
.detail h2.owner {
  flex: none;
  margin-top: 8px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
.code-figures {
  display: grid;
  justify-items: start;
  gap: 6px;
}
.code-figures .button {
  border: 1px solid var(--border);
}
.detail h3 {
  margin-top: 12px;
  font-size: 13px;
  font-weight: 500;
}
.detail code {
  display: block;
  color: var(--muted);
  font-size: 11px;
  white-space: pre-wrap;
}
.detail .bars {
  --bars-height: 56px;
}
.detail .legend {
  gap: 2px 14px;
}
.held-up .legend {
  margin-top: 2px;
}
.what-if .question {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 8px;
}
.what-if .switch button {
  height: 24px;
  padding: 0 10px;
}
.what-if .switch button + button {
  border-left: 1px solid var(--border);
}
.what-if .answer {
  gap: 4px;
  margin-top: 8px;
  padding: 8px 10px;
  border-radius: 6px;
  background: var(--surface);
}
.what-if .gain {
  display: inline-block;
}
.what-if .notes {
  padding: 0;
}
.what-if :is(small, .notes) {
  font-size: 12px;
}
.causes {
  display: grid;
  gap: 4px;
}
.causes h3 {
  margin-top: 16px;
  padding-bottom: 3px;
  border-bottom: 2px solid var(--colour);
}
.causes table {
  width: 100%;
  border-spacing: 0 1px;
  font-size: 12px;
}
.causes caption {
  padding: 2px 0;
  color: var(--muted);
  text-align: left;
}
.causes caption .link {
  float: right;
}
.causes th {
  width: 100%;
  max-width: 0;
  padding: 1px 4px;
  overflow: hidden;
  background: linear-gradient(
    to right,
    color-mix(in srgb, var(--colour) 22%, transparent) calc(var(--share) * 100%),
    transparent 0
  );
  font-weight: 400;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.causes td {
  padding-left: 8px;
  text-align: right;
  white-space: nowrap;
}
.causes td:last-child {
  min-width: 58px;
}
.detail .notice {
  padding: 20px 0;
  font-size: 13px;
}
.detail .notice .title {
  font-size: 13px;
}
.detail .loading progress {
  width: 100%;
}
.causes th .link {
  display: block;
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
}
`;var Pc=`.slower {
  color: var(--danger);
}
.faster {
  color: var(--success);
}
select.wide {
  max-width: min(560px, 70vw);
}
.answer > .headline:first-child {
  padding-top: 8px;
}
.measures {
  display: flex;
  flex-wrap: wrap;
  gap: 0 40px;
  font-size: 18px;
}
.measures .hint:not([title]) {
  font-size: 13px;
}
.headline ol {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 2px 16px;
  margin: 0;
  padding: 0;
}
.headline li {
  display: grid;
  grid-column: span 2;
  grid-template-columns: subgrid;
}
`;var Lc=`.finding .button {
  height: 26px;
  border: 1px solid var(--border);
}
.finding {
  display: grid;
  gap: 6px;
  margin-bottom: 12px;
  padding: 12px 16px;
  border: 1px solid var(--line);
  border-left: 3px solid var(--data);
  border-radius: 6px;
  overflow-wrap: anywhere;
}
.finding :is(header, footer) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
}
.finding h3 {
  flex: 1 1 auto;
  font-size: 14px;
  font-weight: 500;
}
.finding .overlap {
  font-size: 12px;
}
.leads {
  margin-top: 8px;
  overflow-wrap: anywhere;
}
.leads ol {
  margin: 4px 0 0;
  padding-left: 20px;
}
`;var Ec=`.launches {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.launches > div {
  max-height: 240px;
  overflow: auto;
}
`;var Nc=`.ledger {
  flex: 1;
  overflow: auto;
}
.ledger > header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 20px;
  padding: 10px 20px 0;
}
.ledger .outdated {
  padding: 4px 20px 0;
  overflow-wrap: anywhere;
}
.ledger .columns {
  grid-template-columns: minmax(0, 1fr);
  row-gap: 20px;
  padding-top: 14px;
}
@media (width >= 960px) {
  .ledger .columns {
    grid-template-columns: minmax(380px, 2fr) minmax(0, 3fr);
  }
}
.ledger h2 .hint {
  margin-left: 6px;
  font-size: 13px;
  font-weight: 400;
}
.command {
  padding: 1px 5px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
  color: var(--text);
  white-space: nowrap;
  user-select: all;
}

.not-the-job {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  padding: 3px 20px;
  border-bottom: 1px solid var(--line);
  color: var(--muted);
  font-size: 12px;
}
.not-the-job .command {
  padding-block: 0;
  font-size: 11px;
}

.kinds-of-time {
  width: 100%;
  border-spacing: 0;
}
.kinds-of-time :is(th, td) {
  height: 24px;
  padding: 0;
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
.kinds-of-time th:first-child {
  text-align: left;
}
.kinds-of-time thead th {
  border-bottom: 1px solid var(--border);
  color: var(--muted);
  font-weight: 500;
}
.kinds-of-time tfoot :is(th, td) {
  border-top: 1px solid var(--line);
  font-weight: 500;
}
.kinds-of-time .unit {
  display: inline-block;
  width: 17px;
  font-size: 12px;
  text-align: left;
}

/* Without a chart of memory beside them, the findings have the whole width. */
.job-findings:last-child {
  grid-column: 1 / -1;
}
.job-findings ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(440px, 100%), 1fr));
  column-gap: 12px;
}
.job-findings .finding {
  align-content: start;
}

.ledger .mean {
  --colour: color-mix(in srgb, var(--forward) 60%, var(--background));
}
.ledger .longest {
  --colour: var(--accent);
}
.ledger .usual {
  --colour: var(--text);
}
.ledger .recorded {
  --colour: var(--backward);
}
.ledger .swatch.usual::before {
  width: 14px;
  height: 0;
  border-top: 2px dashed var(--colour);
  border-radius: 0;
  background: none;
  vertical-align: middle;
}
.job-chart {
  position: relative;
}
.job-chart svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}
.job-chart :is(path, rect) {
  fill: var(--colour, none);
}
.job-chart text {
  fill: var(--muted);
  font-size: 11px;
}
.job-chart .level path {
  stroke: var(--line);
}
.job-chart .level text {
  text-anchor: end;
}
.job-chart .tick path,
.job-chart .cursor {
  stroke: var(--muted);
}
.job-chart .tick text {
  text-anchor: middle;
}
.job-chart .usual {
  stroke: var(--colour);
  stroke-dasharray: 4 3;
  stroke-width: 1.5;
}
.job-chart .recorded rect {
  opacity: 0.2;
}
.job-chart .area {
  fill: var(--compute);
  opacity: 0.22;
}
.job-chart .line {
  stroke: var(--compute);
  stroke-linecap: round;
  stroke-width: 2;
}
`;var Mc=`.budget {
  flex: none;
  padding: 0 20px 8px;
  overflow-wrap: anywhere;
}
.budget .phase-bar {
  height: 12px;
}
.budget .legend {
  margin-top: 5px;
}
.out-of-memory {
  padding: 0 20px 8px;
  font-size: 14px;
  overflow-wrap: anywhere;
}
.curve-and-answer {
  display: flex;
  flex: none;
  height: clamp(190px, 34vh, 360px);
}
.curve-and-answer:has(.fit-answer) {
  height: clamp(190px, 42vh, 420px);
}
.fit-question.toolbar {
  gap: 6px 18px;
  padding-block: 2px 8px;
}
.fit-question label {
  display: flex;
  align-items: center;
  gap: 8px;
  color: var(--muted);
}
.fit-question input {
  width: 150px;
  height: 28px;
  padding: 0 8px;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: none;
  color: var(--text);
}
.fit-question input[type="number"] {
  width: 70px;
}
.fit-question ::placeholder {
  color: var(--muted);
}
.fit-answer {
  display: grid;
  flex: none;
  align-content: start;
  gap: 5px;
  width: min(620px, 46%);
  padding: 8px 20px;
  overflow-y: auto;
  border: 0 solid var(--line);
  border-width: 1px 0 0 1px;
  overflow-wrap: anywhere;
}
.fit-answer pre {
  margin: 0;
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--surface);
  line-height: 1.4;
  white-space: pre-wrap;
  user-select: all;
}
.fit-answer .notes {
  padding: 0;
}
`;var Ac=`.overview {
  flex: 1;
  overflow: auto;
}
.overview > .verdict {
  padding: 14px 20px 0;
}
`;var Oc=`.headline .button {
  height: 26px;
  margin-left: 8px;
  border: 1px solid var(--border);
  color: var(--text);
}

.ranks {
  padding: 12px 0 24px;
  overflow: auto;
}
.ranks h2 {
  font-size: 15px;
  font-weight: 500;
}
.ranks > h2,
.ranks > section:not(.headline) > h2 {
  padding: 18px 20px 6px;
}
.ranks h2 .hint {
  margin-left: 8px;
  font-size: 13px;
  font-weight: 400;
}
.ranks .table {
  min-height: 0;
  max-height: 320px;
}
.ranks .table thead th:first-child {
  width: auto;
}
.heat-map {
  display: grid;
  grid-template-columns: fit-content(28%) 1fr;
  gap: 12px;
  padding: 0 20px;
}
.heat-map ol {
  min-width: 0;
  margin: 0;
  padding: var(--ruler) 0 0;
  list-style: none;
}
.heat-map li {
  display: flex;
  justify-content: flex-end;
  height: var(--row);
  overflow: hidden;
  white-space: nowrap;
}
.heat-map .canvas {
  min-height: 0;
  border: 0;
}
.heat-map .hover {
  z-index: 4;
}
`;var Fc=`.roofline {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  overflow: auto;
}
.roofline > section {
  padding: 4px 20px 10px;
}
.roofline .table {
  min-height: 150px;
}
.roof-plots {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 32px;
}
.roof-plot {
  flex: 1 1 340px;
  min-width: 0;
  margin: 0;
}
.roof-plot figcaption {
  margin-bottom: 6px;
  font-weight: 600;
}
.roof-plot svg {
  display: block;
}
.roof-plot text {
  fill: var(--muted);
  font-size: 11px;
  pointer-events: none;
}
.roof-plot .name {
  fill: var(--text);
  stroke: var(--background);
  stroke-width: 3px;
  paint-order: stroke;
}
.roof-plot .tick line {
  stroke: var(--line);
}
.roof-plot polyline {
  fill: none;
  stroke: var(--text);
  stroke-width: 1.5px;
}
.roof-plot circle {
  fill: var(--dot);
  fill-opacity: 0.55;
  stroke: var(--dot);
  cursor: pointer;
}
.roof-plot circle:hover {
  fill-opacity: 1;
}
.roofline .compute {
  --dot: var(--compute);
}
.roofline .memory {
  --dot: var(--communication);
}
.roofline .key::before {
  content: "\u25CF ";
  color: var(--dot);
}
`;var Ic=`.path-legend {
  margin: 0;
  padding: 0 20px 8px;
}
.toolbar.spaced.timeline-tools {
  column-gap: 2px;
}
.timeline-tools .button {
  padding: 0 6px;
}
.toolbar.spaced.timeline-tools .search {
  width: 176px;
}
.timeline-tools > .hint,
.matches > span {
  padding: 0 8px;
  white-space: nowrap;
}
.matches {
  display: flex;
  align-items: center;
}
.all-ranks-hint {
  margin: 0;
  padding: 0 20px 8px;
}
`;var $c=`.grid {
  /* A deep tree indents less, to leave room for its names. */
  --indent: clamp(4px, 10cqw / var(--deepest), 16px);
  display: grid;
  flex: 1;
  grid-template-columns: minmax(min-content, 1fr);
  grid-template-rows: 32px max-content 32px;
  min-height: 120px;
  overflow: auto;
  overflow-anchor: none;
  border-top: 1px solid var(--line);
}
.grid[aria-activedescendant]:focus-visible {
  outline: 0;
}
.body {
  position: relative;
}
.row {
  display: grid;
  grid-template-columns: var(--columns);
  padding-right: 12px;
  background: var(--background);
}
/* Names stay in sight when a narrow window scrolls sideways. */
.row .cell.name {
  position: sticky;
  left: 0;
  z-index: 1;
  border-left: 12px solid transparent;
  background: inherit;
}
.body .row {
  position: absolute;
  inset-inline: 0;
  height: var(--row-height);
  cursor: default;
  user-select: none;
}
.body .row:hover {
  background: var(--hover);
}
.body .row[aria-selected="true"] {
  background: var(--selected);
}
.grid:focus .row[aria-selected="true"] .name {
  border-image: linear-gradient(to right, var(--accent) 3px, transparent 0) 0 0 0 12 / 0 0 0 12px;
}
.row.kind-outside[aria-level="1"]:not([aria-posinset="1"]) {
  border-top: 1px solid var(--line);
}
.header,
.footer {
  position: sticky;
  z-index: 2;
  font-weight: 500;
}
.header {
  top: 0;
  z-index: 3;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
}
.footer {
  bottom: 0;
  border-top: 1px solid var(--border);
}

.cell {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: flex-end;
  min-width: 0;
  padding: 0 8px;
  white-space: nowrap;
}
.cell:is(.name, .share, .self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-start;
}
.cell.total {
  font-weight: 500;
}
.cell.calls,
.cell.parameters,
.cell.covered,
.cell.reason,
.never-ran {
  color: var(--muted);
}
/* In a narrow column, it must fit on the two lines that a row has room for. */
.cell.reason:is(.forward, .backward) {
  padding-right: 0;
}
.cell.reason {
  font-size: 12px;
  font-style: italic;
}
.kind-part .label,
.kind-gathered .label {
  color: var(--muted);
  font-style: italic;
}
.kind-range .label,
.kind-function .label {
  font-style: italic;
}
.name .kind {
  flex: none;
  margin-right: 6px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
}
.kind-range .kind {
  border-color: var(--accent);
  color: var(--accent);
}
.cell.spanning {
  justify-content: flex-start;
}
.cell .quantity {
  flex: none;
  min-width: 58px;
  text-align: right;
}
.cell .unit {
  display: inline-block;
  width: 17px;
  text-align: left;
  font-size: 12px;
  font-weight: 400;
}
.cell:is(.parameters, .flops, .rate) .quantity {
  min-width: 0;
}
.cell:is(.parameters, .flops, .rate) .unit {
  width: 11px;
}
.fill {
  width: calc(var(--share) * (100% - 64px));
  height: 8px;
  margin-left: 6px;
  border-radius: 2px;
  background: var(--colour);
}
.cell.critical {
  isolation: isolate;
}
/* It lies behind the figure, so it keeps its room when the other bars give way. */
.held {
  position: absolute;
  inset: 5px auto 5px 6px;
  z-index: -1;
  width: calc(var(--share) * (100% - 8px));
  border-radius: 2px;
  background: color-mix(in srgb, var(--hot) 24%, transparent);
}
.percentage {
  flex: none;
  width: 44px;
  text-align: right;
}
.cell .phase-bar {
  flex: 1;
  margin-left: 10px;
}

.body .name {
  padding-left: 0;
  overflow: hidden;
}
/* One guide line for each ancestor. */
.body .name::before {
  content: "";
  flex: none;
  align-self: stretch;
  width: min(var(--depth) * var(--indent), 60%);
  background: linear-gradient(
      to right,
      transparent 75%,
      var(--line) 0 calc(75% + 1px),
      transparent 0
    )
    0 0 / var(--indent);
}
.twisty {
  display: grid;
  flex: none;
  align-self: stretch;
  place-items: center;
  width: 25px;
  color: var(--muted);
}
[aria-expanded] .twisty {
  cursor: pointer;
}
.label,
.class-name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
/* The end of a path says more than its start. */
.label.path {
  direction: rtl;
}
[aria-expanded] .label {
  font-weight: 500;
}
/* It gets only the room that the label leaves. */
.class-name {
  flex: 1 1 0;
  max-width: max-content;
}
.rest {
  flex: none;
}
.class-name,
.rest {
  margin-left: 8px;
  color: var(--muted);
  font-size: 12px;
}
.count,
.stands-out {
  flex: none;
  margin-left: 8px;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 9px;
  color: var(--muted);
  font-size: 11px;
}
.stands-out {
  border-color: var(--hot);
  color: var(--text);
}

.header button {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 3px;
  height: 100%;
}
.header :is(.self, .forward, .backward, .recompute, .communication) button {
  min-width: 58px;
}
.header button:hover,
.header [aria-sort] {
  color: var(--text);
}
.header .icon {
  order: 1;
  width: 13px;
  margin-right: -16px;
}
.header [role="tooltip"] {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  width: max-content;
  max-width: 280px;
  padding: 7px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  font-weight: 400;
  white-space: normal;
  visibility: hidden;
}
.header .name [role="tooltip"] {
  right: auto;
  left: 0;
}
.header button:is(:hover, :focus-visible) + [role="tooltip"] {
  visibility: visible;
  transition: visibility 0s 300ms;
}

[data-phase="forward"] .self {
  --colour: var(--forward);
}
[data-phase="backward"] .self {
  --colour: var(--backward);
}
[data-phase="recompute"] .self {
  --colour: var(--recompute);
}

/* Without bars, figures and titles line up on the right. */
.tight .fill {
  display: none;
}
.tight .cell:is(.self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-end;
}
.tight .cell.reason {
  line-height: 1;
  white-space: normal;
}
`;var Vc=`.divider {
  height: 18px;
  margin: 0 2px;
  border-left: 1px solid var(--line);
}

.step-summary {
  display: grid;
  grid-template-columns: minmax(200px, auto) 1fr;
  align-items: center;
  gap: 18px;
  padding: 6px 20px 2px;
}
.step-summary h1 {
  font-size: 20px;
  font-weight: 500;
  line-height: 1.2;
}
.step-summary h1 .unit {
  font-size: 14px;
}
.step-summary small {
  display: block;
  max-width: 50vw;
  overflow-wrap: anywhere;
  color: var(--muted);
  font-size: 12px;
  font-weight: 400;
}
.step-time {
  margin: 0;
  font-size: 12px;
}
.step-summary .phase-bar {
  gap: 2px;
  height: 10px;
  margin-top: 4px;
  border-radius: 4px;
}
.step-summary .legend {
  column-gap: 14px;
  margin-top: 5px;
  font-size: 12px;
}
.toolbar.tree-tools {
  padding-block: 4px;
}
.tree-tools .search {
  flex: 1 0 150px;
  max-width: 280px;
  margin-right: 4px;
}
.tree-tools .button {
  padding: 0 7px;
}
.tree-tools .pager input {
  width: 52px;
}
.step-summary + .verdict {
  padding: 2px 20px 0;
}
.step-summary ~ .notes {
  font-size: 12px;
}
.trail {
  padding-top: 0;
}
.trail button + button::before {
  content: "\u203A" / "";
  display: inline-block;
  margin: 0 8px;
  color: var(--muted);
}
.trail [aria-current] {
  color: var(--text);
  font-weight: 500;
}
.selection-bar {
  flex: none;
  min-height: 39px;
  padding-block: 4px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.selection-bar code {
  flex: 1;
  overflow-wrap: anywhere;
}
.earlier {
  padding: 6px 20px;
  border-top: 1px solid var(--line);
}
.earlier b {
  color: var(--text);
}
.tree-and-detail {
  display: flex;
  flex: 1;
  min-height: 120px;
}
.tree {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  container-type: inline-size;
}
@media (width < 1000px) {
  .tree-and-detail {
    flex-direction: column;
  }
  .tree-and-detail:has(.detail) {
    min-height: 560px;
  }
  .tree {
    min-height: 0;
  }
}
@media (width < 1000px) {
  .detail {
    width: auto;
    height: 260px;
  }
}
`;var Uc=`#step-list,
#range-list,
dialog {
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--background);
  box-shadow: var(--shadow);
  color: inherit;
}
#step-list {
  width: max-content;
  min-width: 180px;
  max-height: 60vh;
  margin: 0;
  padding: 6px;
}
#step-list > div {
  display: flex;
  padding: 0 10px 0 6px;
  border-radius: 6px;
}
#step-list > div:hover {
  background: var(--hover);
}
#step-list label {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  height: 28px;
  padding-right: 12px;
  white-space: nowrap;
  accent-color: var(--accent);
}
#range {
  max-width: 180px;
}
#range-list {
  width: 340px;
  margin: 0;
  padding: 6px;
}
#range-list .search {
  width: auto;
  margin: 0 0 6px;
}
#range-list ul {
  max-height: 50vh;
  overflow: auto;
}
#range-list button {
  width: 100%;
  padding: 5px 8px;
  border-radius: 6px;
  text-align: left;
  overflow-wrap: anywhere;
}
#range-list button:hover {
  background: var(--hover);
}
#range-list [aria-current="true"] {
  background: var(--selected);
  color: var(--accent);
}
#range-list p:not(:empty) {
  padding: 5px 8px;
}

dialog[open] {
  display: grid;
  grid-template-columns: 340px minmax(260px, 440px);
  gap: 32px;
  padding: 22px 28px;
}
dialog::backdrop {
  background: rgb(0 0 0 / 35%);
}
dialog form {
  position: absolute;
  top: 12px;
  right: 12px;
}
dialog h2 {
  margin-bottom: 10px;
  font-size: 15px;
  font-weight: 500;
}
dialog p,
dialog dd {
  color: var(--muted);
}
dialog p {
  margin-bottom: 8px;
}
dialog dl > div {
  display: grid;
  grid-template-columns: 116px 1fr;
  padding: 3px 0;
}
dialog dt {
  display: flex;
  align-items: start;
  gap: 4px;
}
.recording {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.top-bar {
  gap: 8px 20px;
  padding-block: 5px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
/* The cycle's date is cut short, and then the names, so that the bar needs no second line. */
@media (width >= 1200px) {
  .top-bar {
    flex-wrap: nowrap;
    column-gap: 14px;
  }
  .top-bar > :is(.picker, .link, .switch) {
    flex: none;
  }
  .top-bar > .picker:has(#run, #worker) {
    flex-shrink: 1;
    min-width: 0;
  }
  .top-bar > .picker:has(#cycle) {
    flex: 1000 0 120px;
    min-width: 0;
    max-width: max-content;
  }
}
.as-recorded {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  white-space: nowrap;
}
.as-recorded.hint {
  cursor: help;
}
label.as-recorded,
.as-recorded input {
  margin: 0;
  accent-color: var(--accent);
  cursor: pointer;
}
.listing-error:not(:empty) {
  padding: 4px 20px;
}
.view-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 10px;
  padding: 0 20px 0 8px;
  border-bottom: 1px solid var(--line);
}
.view-bar nav button {
  height: 36px;
  padding: 0 12px;
  color: var(--muted);
  font-weight: 500;
}
.view-bar nav button:hover {
  color: var(--text);
}
.view-bar nav [aria-current] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--text);
}
.subject {
  display: flex;
  flex: 1 1 160px;
  justify-content: flex-end;
  gap: 10px;
  min-width: 0;
}
.subject > .link {
  flex: none;
}
.chip {
  display: flex;
  align-items: center;
  min-width: 0;
  height: 30px;
  padding-left: 10px;
  border-radius: 6px;
}
.chip,
select.is-set,
.select.is-set {
  background-color: var(--selected);
  color: var(--accent);
}
.chip > span {
  overflow: hidden;
  direction: rtl;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.chip button {
  display: flex;
  padding: 7px;
}
.ledger-bar {
  min-height: 41px;
  overflow-wrap: anywhere;
}
.ledger-bar h1 {
  flex: none;
  font: inherit;
  font-weight: 500;
}
.ledger-bar select {
  max-width: min(520px, 100%);
}
`;var Bc=[vc,kc,Tc,Cc,yc,Uc,Rc,Sc,Pc,Lc,Ec,Nc,Mc,Ac,Oc,Fc,Ic,$c,Vc].join(`
`);function Dc(){if(M){let o=matchMedia("(prefers-color-scheme: dark)"),n=()=>document.documentElement.classList.toggle("dark",o.matches);o.onchange=n,n();return}let{body:e}=Pe.document,t=()=>{document.documentElement.classList.toggle("dark",e.classList.contains("dark-mode"))};new MutationObserver(t).observe(e,{attributeFilter:["class"]}),t()}B.requestAnimationFrame=e=>queueMicrotask(e);function Pd(){let e=document.createElement("style");e.textContent=Bc,document.head.append(e),document.title||="modtime",document.documentElement.lang="en",window.frameElement?.setAttribute("title","modtime"),Dc(),ss(r(xc,{}),document.body.appendChild(document.createElement("main")))}M&&Pd();export{Pd as render};
